import { translate } from "../i18n/translate";

export const t = translate(
  {
    rules: {
      first: {
        title: "The first checker",
        text: "Once one checker has left your head, no other may follow until it has passed your opponent’s head and stands on 11 or lower. The rest of that roll is then free.",
      },
      quarter: {
        title: "Your starting quarter",
        text: "You may not end a play holding all six points from 19 to 24. Six in a row is allowed anywhere else.",
      },
      blockade: {
        title: "Leave a move",
        text: "If you can play your roll so that your opponent has a move for some number, you must. This never costs you a die.",
      },
    },
    lessons: {
      running: {
        title: "Running and blocking",
        about: "The first checker, and points of one",
      },
      "fair-blocks": {
        title: "Two limits",
        about: "The blocks that you may not make",
      },
    },
    readings: {
      fevga:
        "You start on 24 and your opponent on your 12, and you both run the same way round. Nobody is hit: one checker closes a point.",
    },
    exercises: {
      "fevga-first": {
        task: "Your first checker must pass your opponent’s head before another may leave yours. Take it past with the 6, then start a second with the 2.",
        done: "Once the first is past, every checker is free, even in the same roll.",
      },
      "fevga-block": {
        task: "Twelve opposing checkers still have to leave their head. Take the 9 point, to hold 11, 10, 9 and 8 in front of them.",
        done: "Now only a 5 or a 6 gets one out. Spread your checkers: each one is a point.",
      },
      "fevga-quarter": {
        task: "Take the 19 point with the 5. You may not end with all six points from 19 to 24, so the 2 has to give one of the others up.",
        done: "Your opponent must come through here on the way home, so one point always stays open.",
      },
      "fevga-blockade": {
        task: "Your six points shut in every opposing checker. Try to keep them all, then play so that one opens.",
        done: "When you can leave your opponent a move, you must.",
      },
    },
  },
  {
    rules: {
      first: {
        title: "İlk pul",
        text: "Baştan çıkan ilk pul rakibin baş hanesini geçip 11’e ya da daha ileriye varmadan ikinci pul çıkamaz. Geçtiği anda kalan zarları dilediğin gibi oynarsın.",
      },
      quarter: {
        title: "Başladığın bölge",
        text: "Elini 19’dan 24’e kadar altı hanenin hepsini tutarak bitiremezsin. Başka her yerde altı kapı yan yana alınabilir.",
      },
      blockade: {
        title: "Rakibe yer bırak",
        text: "Zarını rakibine en az bir zarlık yer bırakacak biçimde oynayabiliyorsan öyle oynamalısın. Bu kural yüzünden zarın yanmaz.",
      },
    },
    lessons: {
      running: {
        title: "Kaçmak ve kapatmak",
        about: "İlk pul ve tek pulluk kapılar",
      },
      "fair-blocks": {
        title: "İki sınır",
        about: "Hangi kapılar alınmaz",
      },
    },
    readings: {
      fevga:
        "Sen 24’ten, rakibin senin 12’nden başlar; ikiniz de aynı yöne dönersiniz. Pul kırılmaz, tek pul kapı sayılır.",
    },
    exercises: {
      "fevga-first": {
        task: "İlk pulun rakibin baş hanesini geçmeden ikincisi çıkamaz. 6’yla onu geçir, 2’yle de ikinci pulu çık.",
        done: "İlk pul geçince ötekiler aynı elde bile serbest kalır.",
      },
      "fevga-block": {
        task: "Rakibin baş hanesinde hâlâ on iki pul var. 9’u al; önlerinde 11, 10, 9 ve 8 sende olsun.",
        done: "Artık yalnızca 5 ya da 6’yla çıkabilir. Pullarını yay: her biri bir kapı.",
      },
      "fevga-quarter": {
        task: "5’le 19’u al. 19’dan 24’e altı haneyi birden tutamazsın; 2’yle ötekilerden birini boşalt.",
        done: "Rakibin evine buradan geçerek gider; bu yüzden bir hane hep açık kalır.",
      },
      "fevga-blockade": {
        task: "Altı kapın rakibin bütün pullarını kilitliyor. Hepsini tutmayı dene, sonra birini açarak oyna.",
        done: "Rakibine oynayacak yer bırakabiliyorsan bırakmak zorundasın.",
      },
    },
  },
);
