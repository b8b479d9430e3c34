import { translate } from "../i18n/translate";

export const t = translate(
  {
    warming: "Setting out the checkers",
    lost: "Nothing at this address",
    lostText: "The link may have been cut short. Ask for it again, or go to the menu.",
    notLoaded: "This screen did not load",
    notLoadedText: "Check your connection and try again. Your matches are safe.",
    crashed: "Something went wrong",
    crashedText: "Reloading should mend it. Every confirmed move is kept.",
    failed: "The board could not be opened",
    noMatch: "No such match on this device",
    noMatchText: "A match stays in the browser where it began. To play from afar, use Play online.",
    failures: {
      storage_blocked:
        "This browser blocks Tavla’s storage, so a match cannot be kept. Allow site data, or leave private browsing.",
      storage_full: "This device has no room left for matches. Free some space and try again.",
      storage_newer: "A newer Tavla saved these matches. Reload the page to update.",
      download: "Part of the game could not be downloaded. Check your connection.",
      unsupported: "This browser cannot run the game itself. Update it, or play online.",
      crashed: "The game stopped unexpectedly. Every confirmed move is kept.",
      refused: "Tavla could not make sense of that.",
    },
  },
  {
    warming: "Pullar diziliyor",
    lost: "Bu adreste bir şey yok",
    lostText: "Bağlantı eksik kopyalanmış olabilir. Yeniden iste ya da menüye dön.",
    notLoaded: "Bu ekran yüklenemedi",
    notLoadedText: "İnternet bağlantını kontrol edip yeniden dene. Maçların yerinde duruyor.",
    crashed: "Bir şeyler ters gitti",
    crashedText: "Sayfayı yenileyince düzelmesi gerekir. Onayladığın bütün hamleler kayıtlı.",
    failed: "Tavla açılamadı",
    noMatch: "Bu cihazda böyle bir maç yok",
    noMatchText:
      "Maç, başladığı tarayıcıda saklanır. Uzaktaki biriyle oynamak için çevrim içi oda kur.",
    failures: {
      storage_blocked:
        "Tarayıcı kayıt tutmaya izin vermediği için maç saklanamıyor. Site verilerine izin ver ya da gizli sekmeden çık.",
      storage_full: "Cihazda maçlar için yer kalmadı. Biraz yer açıp yeniden dene.",
      storage_newer:
        "Bu maçları Tavla’nın daha yeni bir sürümü kaydetmiş. Güncellemek için sayfayı yenile.",
      download: "Oyunun bir kısmı indirilemedi. İnternet bağlantını kontrol et.",
      unsupported: "Bu tarayıcı oyunu çalıştıramıyor. Tarayıcını güncelle ya da çevrim içi oyna.",
      crashed: "Oyun beklenmedik şekilde durdu. Onayladığın bütün hamleler kayıtlı.",
      refused: "Tavla bunu anlayamadı.",
    },
  },
);
