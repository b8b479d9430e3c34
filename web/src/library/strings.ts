import { t as common } from "../i18n/strings";
import { translate } from "../i18n/translate";

const matches = (count: number) => (count === 1 ? "1 match" : `${count} matches`);

export const t = translate(
  {
    copyId: "Copy position ID",
    download: (kind: string) => `Download .${kind}`,
    preparing: "Preparing the file",
    noMat: "A .mat file cannot hold a game from a set-up position. Download .json instead.",
    noRecord: "The match could not be fetched. Try again.",
    notKept: "This match could not be added to your history. You can still download it.",

    open: "Open a file",
    openNote: "A match as .mat, .txt or .json, or an exported history. You can also drop it here.",
    choose: "Choose files",
    paste: "Or paste a match",
    openPasted: "Open the text",
    reading: "Reading",
    openedMatches: (count: number) => `Opened ${matches(count)}.`,
    imported: (added: number, known: number) =>
      `Added ${matches(added)} to your history.${known ? ` You already had ${known}.` : ""}`,
    notOpened: (name: string) => `${name} could not be opened.`,
    notPasted: "That text could not be read as a match.",
    exportAll: "Export all",

    empty: "No matches yet",
    emptyText: "Every match you finish is kept here, on this device alone.",
    older: "Older matches",
    won: "Won",
    lost: "Lost",
    money: "Money session",
    sources: {
      computer: "Computer",
      "two-players": "One device",
      online: "Online",
      imported: "Imported",
    },

    form: "Your form",
    results: "Won–lost",
    errorRate: "Error rate",
    luck: "Luck",
    chart: (rates: string) => `Error rate in each reviewed match, oldest first: ${rates}`,
    recent: (count: number) =>
      `${count === 1 ? "From your one reviewed match" : `Averages of your last ${count} reviewed matches`}. A lower error rate (PR) is better.`,
    unreviewed: "Review a match to see your error rate and your luck.",

    missing: "This match is not in your history",
    missingText: "A history stays in its own browser. Export it there, then open the file here.",
    game: (number: number) => `Game ${number}`,
    noGames: "No game was played in this match.",
    unfinished: "Unfinished",
    endings: {
      borne_off: "bore off",
      resigned: "by resignation",
      dropped: "by a dropped double",
      timeout: "on time",
      absent: "by absence",
      left: "by forfeit",
    },
    puzzlesAdded: (count: number) => `Added ${count} puzzle${count === 1 ? "" : "s"}.`,
    whichSeat: "Which one is you?",
    whichSeatNote: "Only your own side counts toward your form and your puzzles.",
    neither: "Neither",
    delete: "Delete",
    deleteTitle: "Delete this match?",
    deleteText: "Its record and its review will be gone from this device.",

    warned: "Oddities in the file",
    line: (number: number) => `Line ${number}`,
    warnings: {
      illegal_play: "An illegal play",
      impossible_play: "A play that cannot be made",
      out_of_turn: "A roll out of turn",
      after_end: "A move after the end",
      cube: "A cube action out of place",
      result: "A doubtful result",
      score: "A score that does not add up",
      unfinished: "Left unfinished",
      skipped: "Skipped",
      second_match: "A second match",
    },
  },
  {
    copyId: "Konum kodunu kopyala",
    download: (kind) => `.${kind} indir`,
    preparing: "Dosya hazırlanıyor",
    noMat:
      "Elle dizilmiş konumdan başlayan oyun .mat dosyasına yazılamaz. Onun yerine .json indir.",
    noRecord: "Maç kaydı alınamadı. Yeniden dene.",
    notKept: "Bu maç geçmişine eklenemedi. Yine de dosya olarak indirebilirsin.",

    open: "Dosya aç",
    openNote:
      "Bir maç dosyası (.mat, .txt, .json) ya da geçmiş yedeği. Sürükleyip de bırakabilirsin.",
    choose: "Dosya seç",
    paste: "Ya da maçı yapıştır",
    openPasted: "Metni aç",
    reading: "Okunuyor",
    openedMatches: (count) => `${count} maç açıldı.`,
    imported: (added, known) =>
      `Geçmişine ${added} maç eklendi.${known ? ` ${known} tanesi zaten vardı.` : ""}`,
    notOpened: (name) => `${name} açılamadı.`,
    notPasted: "Bu metin maç olarak okunamadı.",
    exportAll: "Yedek al",

    empty: "Henüz maç yok",
    emptyText: "Bitirdiğin her maç burada, yalnızca bu cihazda saklanır.",
    older: "Daha eski maçlar",
    won: "Galibiyet",
    lost: "Yenilgi",
    money: "Serbest oyun",
    sources: {
      computer: "Bilgisayar",
      "two-players": "Tek cihaz",
      online: "Çevrim içi",
      imported: "Dosyadan",
    },

    form: "Formun",
    results: "Galip–mağlup",
    errorRate: "Hata oranı",
    luck: "Şans",
    chart: (rates) => `İncelenen maçlardaki hata oranı, eskiden yeniye: ${rates}`,
    recent: (count) =>
      `${count === 1 ? "İncelediğin tek maça göre" : `İncelediğin son ${count} maçın ortalaması`}. Hata oranı (PR) ne kadar düşükse o kadar iyi.`,
    unreviewed: "Hata oranını ve şansını görmek için bir maçını incele.",

    missing: "Bu maç geçmişinde yok",
    missingText: "Geçmiş, oynandığı tarayıcıda kalır. Orada yedek alıp dosyayı burada aç.",
    game: (number) => `${number}. oyun`,
    noGames: "Bu maçta hiç oyun oynanmamış.",
    unfinished: "Yarım kalmış",
    endings: {
      borne_off: "topladı",
      resigned: "rakip pes etti",
      dropped: "vido reddedildi",
      timeout: "süre bitti",
      absent: "rakip dönmedi",
      left: "rakip ayrıldı",
    },
    puzzlesAdded: (count) => `${count} bulmaca eklendi.`,
    whichSeat: "Hangisi sensin?",
    whichSeatNote: "Formuna ve bulmacalarına yalnızca kendi tarafın sayılır.",
    neither: "Hiçbiri",
    delete: "Sil",
    deleteTitle: "Bu maç silinsin mi?",
    deleteText: "Kaydı da incelemesi de bu cihazdan silinecek.",

    warned: "Dosyadaki tuhaflıklar",
    line: (number) => `${number}. satır`,
    warnings: {
      illegal_play: "Kural dışı hamle",
      impossible_play: "Oynanamayan hamle",
      out_of_turn: "Sırasız atılan zar",
      after_end: "Oyun bittikten sonra hamle",
      cube: "Yersiz vido",
      result: "Şüpheli sonuç",
      score: "Skor tutmuyor",
      unfinished: "Yarım kalmış",
      skipped: "Atlandı",
      second_match: "İkinci bir maç",
    },
  },
);

export function lengthName(length: number): string {
  return length ? common.matchTo(length) : t.money;
}
