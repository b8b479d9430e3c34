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
        text: "Every game is worth 1 point, or 2 for a mars. There is no doubling cube.",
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
        "The third is Fevga. Both sides run the same way, and one checker closes a point. Then comes Portes again.",
      "tavli-score":
        "All three games add to one score, and the winner of each starts the next. A game is worth 1 point, or 2 for a mars.",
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
        text: "Her oyun 1 sayı, mars 2 sayıdır. Vido yoktur.",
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
        "Üçüncüsü moultezimdir. İki taraf da aynı yöne gider, tek pul haneyi kapatır. Sonra sıra yine düz tavlaya gelir.",
      "tavli-score":
        "Üç oyunun sayıları aynı skora yazılır; oyunu kazanan sonrakine başlar. Oyun 1 sayı, mars 2 sayıdır.",
    },
    exercises: {},
  },
);
