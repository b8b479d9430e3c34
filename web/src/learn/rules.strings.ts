import { translate } from "../i18n/translate";

export const t = translate(
  {
    tryIt: "Try it on the board",
    play: "Play the computer",
    tavla: {
      aim: {
        title: "The aim",
        text: "Move your 15 checkers from 24 toward 1, while your opponent goes the other way. Bring them all home, to points 1 to 6, and bear them off first.",
      },
      dice: {
        title: "The dice",
        text: "Each die moves one checker that many points, and a double is played four times. Play both dice if you can; if only one will go, the larger.",
      },
      hitting: {
        title: "Points and blots",
        text: "You cannot land where two or more opposing checkers stand. Land on a lone one and it goes to the bar. It must enter again in your home before anything else of that side moves.",
      },
      off: {
        title: "Bearing off",
        text: "With every checker home, a die bears one off from its own point. A die that is too high takes one from your highest point.",
      },
      score: {
        title: "Scoring",
        text: "A win is 1 point, or 2 if the loser has borne nothing off: a mars, or gammon. Resigning costs the most that you could still lose.",
      },
    },
    opening: {
      title: "Who begins",
      text: "Each throws one die, and the higher rolls both afresh. After that, the last game’s winner begins. There is no doubling cube.",
    },
    strict: {
      run: {
        title: "No hit and run",
        text: "After a hit in your own home, that point must keep one of your checkers until the turn ends. The hitter stays, or is covered.",
      },
      waste: {
        title: "No wasting",
        text: "Whenever a die that you have left can bear a checker off, your next move must bear one off. Iran’s Takhteh has the same two bans.",
      },
    },
    backgammon: {
      triple: {
        title: "A backgammon",
        text: "The win is worth 3 if the loser has nothing off, and still has a checker on the bar or in the winner’s home.",
      },
      opening: {
        title: "Who begins",
        text: "In every game each throws one die, and the higher plays those two dice.",
      },
      cube: {
        title: "The doubling cube",
        text: "Before you roll, you may double the stakes. Your opponent drops and loses the game, or takes and alone may double next. When a player first comes within a point of the match, the next game has no cube: the Crawford game.",
      },
    },
    money: {
      session: {
        title: "Money sessions",
        text: "A session is played for points, game after game, until either of you stops. The cube goes up to 64. Under the Jacoby rule a gammon counts only once the cube has been turned.",
      },
      beaver: {
        title: "Beavers",
        text: "In a session, a player who is doubled may redouble at once and keep the cube. The first doubler then takes or drops.",
      },
    },
    oneWay: {
      start: {
        title: "The start",
        text: "All 15 of your checkers start on your 24, your head. Your opponent’s head is the opposite corner, your 12, and you both run the same way round.",
      },
      block: {
        title: "One checker holds a point",
        text: "Nobody is ever hit. You cannot land on any point that has an opposing checker.",
      },
    },
    likeTavla: {
      title: "The rest is tavla",
      text: "The dice, bearing off and who begins are as in tavla. A win is 1 point, or 2 if the loser has borne nothing off. There is no doubling cube.",
    },
  },
  {
    tryIt: "Tahtada dene",
    play: "Bilgisayarla oyna",
    tavla: {
      aim: {
        title: "Amaç",
        text: "Sen 15 pulunu 24’ten 1’e doğru götürürsün, rakibin ters yöne gider. Bütün pullarını evine, yani ilk altı haneye getirip önce toplayan kazanır.",
      },
      dice: {
        title: "Zarlar",
        text: "Her zar bir pulu o kadar hane götürür; çift zar dört kez oynanır. Mümkünse iki zar da oynanır; yalnızca biri oynanabiliyorsa büyüğü.",
      },
      hitting: {
        title: "Kapı ve açık",
        text: "Rakibin en az iki pulunun durduğu haneye konulmaz. Tek pulun üstüne gelirsen onu kırarsın. Rakibin, kırığını senin evinden girmeden başka pul oynayamaz.",
      },
      off: {
        title: "Toplamak",
        text: "Bütün pulların evdeyse her zar kendi hanesinden bir pul toplar. Büyük gelen zar en gerideki pulu toplar.",
      },
      score: {
        title: "Sayı",
        text: "Oyun 1 sayıdır. Kaybeden hiç pul toplayamadıysa mars olur, 2 sayı verir. Pes eden, o oyunda verebileceği en yüksek sayıyı verir.",
      },
    },
    opening: {
      title: "Kim başlar",
      text: "Birer zar atılır; büyük atan iki zarı yeniden atarak başlar. Sonraki oyunlara kazanan başlar. Vido yoktur.",
    },
    strict: {
      run: {
        title: "Vur-kaç yok",
        text: "Kendi evinde pul kırdıysan el bitene kadar o hanede bir pulun kalmalı. Kıran pul ya yerinde durur ya da kapı olur.",
      },
      waste: {
        title: "Zar harcanmaz",
        text: "Kalan zarlarından biri pul toplayabiliyorsa toplamak zorundasın. İran tavlasında da aynı iki yasak vardır.",
      },
    },
    backgammon: {
      triple: {
        title: "Katmerli mars",
        text: "Mars olan tarafın kırığı ya da kazananın evinde pulu kaldıysa oyun 3 sayıdır.",
      },
      opening: {
        title: "Kim başlar",
        text: "Her oyunda birer zar atılır; büyük atan o iki zarı oynar.",
      },
      cube: {
        title: "Vido",
        text: "Zar atmadan önce vido çekip oyunun değerini ikiye katlayabilirsin. Rakibin ya pas der ve oyunu verir ya da kabul eder; o zaman vido ona geçer. Birinin maçı kazanmasına ilk kez bir sayı kaldığında sonraki oyun vidosuz oynanır: buna Crawford oyunu denir.",
      },
    },
    money: {
      session: {
        title: "Serbest oyun",
        text: "Serbest oyunda maç uzunluğu yoktur; biriniz bırakana kadar oynanır, sayılar toplanır. Vido en çok 64 olur. Jacoby kuralında, vido çekilmemiş oyunda mars tek sayıdır.",
      },
      beaver: {
        title: "Beaver",
        text: "Serbest oyunda vidoyu yiyen hemen bir daha katlayabilir; vido onda kalır. İlk çeken de ya kabul eder ya pas der.",
      },
    },
    oneWay: {
      start: {
        title: "Diziliş",
        text: "15 pulun da 24’te durur; buraya baş hane denir. Rakibinin baş hanesi çapraz köşede, senin 12’ndedir. İkiniz de aynı yöne dönersiniz.",
      },
      block: {
        title: "Tek pul kapıdır",
        text: "Pul kırılmaz. Rakibin tek pulunun bile durduğu haneye konulmaz.",
      },
    },
    likeTavla: {
      title: "Gerisi tavla gibi",
      text: "Zarlar, toplama ve kimin başlayacağı tavladaki gibidir. Oyun 1 sayı, mars 2 sayıdır. Vido yoktur.",
    },
  },
);
