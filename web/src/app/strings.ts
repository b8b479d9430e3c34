import { translate } from "../i18n/translate";

export const t = translate(
  {
    lost: "Nothing at this address",
    lostText: "The link may have been cut short. Ask for it again, or go to the menu.",
    notLoaded: "This screen did not load",
    notLoadedText: "Check your connection and try again. Your matches are safe.",
    crashed: "Something went wrong",
    crashedText: "Reloading should mend it. Every confirmed move is kept.",
  },
  {
    lost: "Bu adreste bir şey yok",
    lostText: "Bağlantı eksik kopyalanmış olabilir. Yeniden iste ya da menüye dön.",
    notLoaded: "Bu ekran yüklenemedi",
    notLoadedText: "İnternet bağlantını kontrol edip yeniden dene. Maçların yerinde duruyor.",
    crashed: "Bir şeyler ters gitti",
    crashedText: "Sayfayı yenileyince düzelmesi gerekir. Onayladığın bütün hamleler kayıtlı.",
  },
);
