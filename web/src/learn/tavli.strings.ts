import { translate } from "../i18n/translate";

export const t = translate(
  {
    rules: {
      match: {
        title: "One match, three games",
        text: "You play Portes, then Plakoto, then Fevga, and round again until someone wins the match, which is usually to 3, 5 or 7. Portes is coffeehouse tavla.",
      },
      score: {
        title: "Scoring",
        text: "Every game is worth 1 point, or 2 for a mars, in which the loser has borne nothing off. In Plakoto, pinning the last checker on its starting point also wins 2. There is no doubling cube.",
      },
      opening: {
        title: "Who begins",
        text: "Each throws one die, and the higher rolls both afresh. After that the winner begins. A drawn Plakoto scores nothing, and Fevga follows with a new opening throw.",
      },
    },
    lessons: {
      "three-games": { title: "Three games", about: "Hit, pin or block" },
      "one-score": { title: "One score", about: "Two ways to win 2 points" },
    },
    readings: {
      "tavli-portes":
        "A match begins with Portes, which is tavla. A lone checker can be hit, and must start again.",
      "tavli-plakoto":
        "The second game is Plakoto. Nothing is hit: land on a lone checker, and it is pinned until you leave.",
      "tavli-fevga":
        "The third is Fevga. Both sides run the same way from their starting points, the heads. One checker closes a point, and your first must pass the other head before a second may leave.",
      "tavli-score":
        "All three games add to one score, and the winner of each starts the next. A game is worth 1 point, or 2 if the loser has borne nothing off: a mars.",
      "tavli-mother":
        "Plakoto alone has a second way to win 2 points: pin the last checker on your opponent’s head. If both sides do that, the game is drawn.",
    },
    exercises: {},
  },
  {
    rules: {
      match: {
        title: "Bir maç, üç oyun",
        text: "Sırayla düz tavla, hapis ve moultezim oynanır. Maç bitene kadar bu sıra baştan döner; maç genellikle 3, 5 ya da 7 sayıda biter.",
      },
      score: {
        title: "Sayı",
        text: "Her oyun 1 sayı, mars 2 sayıdır. Hapiste, baş hanede kalan son pulu hapsetmek de 2 sayı kazandırır. Vido yoktur.",
      },
      opening: {
        title: "Kim başlar",
        text: "Birer zar atılır; büyük atan iki zarı yeniden atarak başlar. Sonraki oyuna kazanan başlar. Hapis berabere biterse kimse sayı almaz; moultezim için yeniden birer zar atılır.",
      },
    },
    lessons: {
      "three-games": { title: "Üç oyun", about: "Kır, hapset ya da yolu kes" },
      "one-score": { title: "Tek skor", about: "2 sayı almanın iki yolu" },
    },
    readings: {
      "tavli-portes":
        "Maç düz tavlayla başlar. Açıkta kalan pul kırılabilir; kırılan pul baştan başlar.",
      "tavli-plakoto":
        "İkinci oyun hapistir. Pul kırılmaz: açık pulun üstüne gelirsen, sen kalkana kadar hapiste kalır.",
      "tavli-fevga":
        "Üçüncüsü moultezimdir. İki taraf da kendi baş hanesinden aynı yöne gider. Tek pul haneyi kapatır; ilk pulun rakibin başını geçmeden ikincisi çıkamaz.",
      "tavli-score":
        "Üç oyunun sayıları aynı skora yazılır; oyunu kazanan sonrakine başlar. Oyun 1 sayıdır; rakip hiç pul toplayamadıysa mars olur ve 2 sayıdır.",
      "tavli-mother":
        "Yalnızca hapiste 2 sayı almanın bir yolu daha var: rakibin baş hanesinde kalan son pulu hapsetmek. İki taraf da bunu yaparsa oyun berabere biter.",
    },
    exercises: {},
  },
);
