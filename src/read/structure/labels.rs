//! The words that label the parts of a document, and the functions that match them. Each list is separated by `|`
//! and is in the form that `fold_label` returns.

use crate::text::sentences::get_end_marks;
use crate::unicode::chars::starts_lowercase;

pub const FIGURE_LABELS: &str = "figure|fig|table|chart|graph|exhibit|plate|listing|scheme|diagram|map|photo|image|\
    şekil|tablo|çizelge|grafik|resim|harita|görsel|fotoğraf|abbildung|abb|tabelle|tab|tableau|graphique|figura|tabla|\
    cuadro|gráfico|tabela|tabella|figuur|tabel|rysunek|rys|рисунок|рис|таблица|شكل|الشكل|جدول|الجدول|图|圖|図|表|그림|표";

pub const CREDIT_LABELS: &str = "source|sources|photo|photos|photograph|image|credit|credits|photo credit|\
    image credit|image source|illustration|kaynak|fotoğraf|foto|görsel|quelle|bildquelle|fuente|fonte|bron|źródło|\
    источник|фото|المصدر|来源|出典";

pub const CREDIT_PREFIXES: &str =
    "photo by|photos by|photograph by|image by|illustration by|photo courtesy|image courtesy";

pub const REFERENCE_HEADINGS: &str = "references|reference list|references cited|references and notes|\
    notes and references|normative references|informative references|bibliography|selected bibliography|works cited|\
    literature cited|literature|sources|citations|further reading|see also|ayrica bakiniz|external links|kaynakça|kaynaklar|referanslar|\
    bibliyografya|yararlanilan kaynaklar|diş bağlantilar|literatur|literaturverzeichnis|quellen|quellenverzeichnis|\
    einzelnachweise|weblinks|références|références bibliographiques|notes et références|bibliographie|referencias|\
    referencias bibliográficas|bibliografía|referências|referências bibliográficas|bibliografia|\
    riferimenti bibliografici|referenties|literatuur|literatura|piśmiennictwo|литература|список литературы|\
    библиография|المراجع|المصادر|संदर्भ|参考文献|參考文獻|引用文献|참고문헌|참고 문헌";

pub const FOOTNOTE_HEADINGS: &str = "footnotes|endnotes|dipnotlar|sonnotlar|fußnoten|notes de bas de page|\
    notas al pie|notas de rodapé|voetnoten|przypisy|примечания|脚注";

pub const CONTENTS_HEADINGS: &str = "contents|table of contents|list of figures|list of tables|on this page|\
    içindekiler|şekiller listesi|tablolar listesi|şekil listesi|tablo listesi|inhalt|inhaltsverzeichnis|sommaire|\
    table des matières|índice|indice|contenido|sumário|sommario|inhoud|inhoudsopgave|spis treści|содержание|\
    оглавление|المحتويات|目录|目錄|目次|목차";

pub const SECTION_HEADINGS: &str = "abstract|summary|executive summary|overview|introduction|background|method|methods|\
    materials and methods|results|discussion|conclusion|conclusions|acknowledgments|acknowledgements|preface|özet|öz|\
    giriş|önsöz|yöntem|bulgular|tartişma|sonuç|sonuçlar|teşekkür|zusammenfassung|einleitung|fazit|résumé|resumen|\
    introducción|conclusiones|resumo|introdução|introduzione|inleiding|wstęp|аннотация|введение|заключение|مقدمة|摘要|\
    引言|はじめに";

pub const NAME_LIST_HEADINGS: &str = "authors|attendees|attendance|participants|present|members present|yazarlar|katilimcilar|teilnehmer|présents|asistentes";

/// Head a statement about the document or its authors.
pub const STATEMENT_LABELS: &str = "acknowledgments|acknowledgements|author contributions|authors contributions|\
    author's contributions|author’s contributions|authors' contributions|authors’ contributions|competing interests|\
    declaration of competing interest|conflict of interest statement|conflict of interest declaration|\
    data availability statement|availability of data and materials|about the author|about the authors|\
    publisher's note|publisher’s note|yazar katkilari|yazar hakkinda|çikar çatişmasi beyani|danksagung|remerciements|\
    agradecimientos|agradecimentos|ringraziamenti|dankwoord|podziękowania|благодарности|致谢|謝辞";

/// The same at the end of a paper, but a section of the body in a contract, a policy or a report.
pub const AMBIGUOUS_STATEMENT_LABELS: &str = "acknowledgment|acknowledgement|funding|funding information|\
    financial support|conflict of interest|conflicts of interest|disclosures|data availability|data accessibility|\
    code availability|ethics|ethics statement|ethical approval|abbreviations|list of abbreviations|teşekkür|\
    çikar çatişmasi|etik kurul onayi|finansal destek";

/// Start a sentence of a copyright notice.
pub const RIGHTS_PHRASES: &str = "all rights reserved|tüm haklari saklidir|her hakki saklidir|\
    izinsiz çoğaltilamaz|alle rechte vorbehalten|tous droits réservés|todos los derechos reservados|\
    todos os direitos reservados|tutti i diritti riservati|все права защищены";

/// Start a licence notice.
pub const SELF_REFERENCES: &str = "this article is|this work is|this paper is|this document is|this document may|\
    this post is|this content is|this is an open|open access|except where otherwise noted|bu eser|bu makale|bu çalişma";

pub const LICENCE_NAMES: &str = "creative commons|creativecommons.org|cc by|cc-by";

/// Followed by a colon.
pub const METADATA_LABELS: &str = "keywords|key words|index terms|jel classification|jel codes|doi|issn|isbn|orcid|\
    e-mail|email|tel|phone|telephone|fax|author|authors|correspondence|corresponding author|citation|\
    cite this article|academic editor|tags|signature|print name|members present|attendees|\
    telefon numarasi|anahtar kelimeler|anahtar sözcükler|yazar|yazan|\
    e-posta|telefon|faks|etiketler|imza|schlüsselwörter|schlagwörter|autor|mots-clés|mots clés|auteur|\
    palabras clave|palavras-chave|parole chiave|ключевые слова|автор|关键词|キーワード";

/// Followed by a colon, at the start of a memo or a message.
pub const SUBJECT_LABELS: &str = "subject|re|title|konu|başlik|betreff|objet|asunto|assunto|oggetto|тема";

/// The other fields of such a header.
pub const HEADER_FIELD_LABELS: &str =
    "to|from|cc|bcc|date|sent|author|kime|kimden|bilgi|tarih|sayi|gönderen|an|von|datum|à|de|para|fecha|от|кому|дата";

/// Followed by a name.
pub const BYLINE_PREFIXES: &str = "by|written by|posted by|reviewed by|edited by|prepared by|von|par|por";

/// Followed by a date.
pub const DATE_PREFIXES: &str = "last updated|last modified|last revised|updated|published|posted|received|accepted|\
    copyright|©|son güncelleme|güncelleme tarihi|güncellenme tarihi|yayin tarihi|yayimlanma tarihi|geliş tarihi|\
    kabul tarihi|veröffentlicht|aktualisiert|publié|mis à jour|publicado|actualizado";

pub const AFFILIATION_STEMS: &str = "universi|üniversite|department|dept.|institut|faculty|fakülte|school of|college|\
    laborator|университет";

/// Words of a Turkish postal address, with their case.
pub const ADDRESS_WORDS: &str = "Mah.|Cad.|Sok.|Blv.";

/// Start a name.
pub const ACADEMIC_TITLES: &str = "prof|doç|dr|yrd|arş|öğr|assoc";

pub const CLOSING_PHRASES: &str = "sincerely|sincerely yours|yours sincerely|yours faithfully|yours truly|regards|\
    best regards|kind regards|warm regards|best wishes|respectfully|respectfully submitted|very truly yours|\
    saygilarimla|saygilarimizla|saygilar|sevgiler|saygi ve sevgilerimle|mit freundlichen grüßen|viele grüße|\
    cordialement|atentamente|atenciosamente|cordiali saluti|met vriendelijke groet|z poważaniem|с уважением";

/// The highest `get_lowercase_ratio` of a list of names or an address.
pub const MAX_NAME_LOWERCASE_RATIO: f64 = 0.35;
/// No label is longer, so a longer text is never folded whole.
const MAX_LABEL_BYTES: usize = 80;

/// Lowercases `text`, and maps the Turkish dotted and dotless i to `i`.
pub fn fold_label(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.chars().map(|c| if matches!(c, 'İ' | 'ı') { 'i' } else { c }).flat_map(char::to_lowercase).collect()
}

/// Whether `text` is in `list`, apart from its section number and its punctuation.
pub fn is_label(text: &str, list: &str) -> bool {
    text.len() <= MAX_LABEL_BYTES && {
        let label = fold_label(strip_section_number(text).trim_matches(|c: char| !c.is_alphabetic()));
        list.contains(&label) && list.split('|').any(|entry| entry == label)
    }
}

/// Returns the trimmed text after the longest label of `list` that `text` starts with.
pub fn strip_label<'a>(text: &'a str, list: &str) -> Option<&'a str> {
    let start = &text[..text.floor_char_boundary(MAX_LABEL_BYTES / 2)];
    // One search for the first word is much faster than a comparison with each label.
    if !list.contains(&fold_label(start.split(|c: char| !c.is_alphabetic()).next()?)) {
        return None;
    }
    let start = fold_label(start);
    let is_prefix = |label: &&str| start.strip_prefix(label).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    let char_count = list.split('|').filter(is_prefix).map(|label| label.chars().count()).max()?;
    Some(text.char_indices().nth(char_count).map_or("", |(offset, _)| text[offset..].trim_start()))
}

/// Strips a leading "2.", "2.1" or "IV.".
pub fn strip_section_number(text: &str) -> &str {
    let is_number = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit())
            && word.split(['.', ')']).all(|part| part.len() <= 2 && part.bytes().all(|byte| byte.is_ascii_digit()))
            || word.strip_suffix('.').is_some_and(|numeral| numeral.chars().all(|c| "IVX".contains(c)))
    };
    text.split_once(' ').filter(|(word, _)| is_number(word)).map_or(text, |(_, rest)| rest.trim_start())
}

pub fn has_end_mark(text: &str) -> bool {
    !get_end_marks(text).is_empty()
}

pub fn contains_year(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4 && ("1600".."2100").contains(&digits))
}

/// The fraction of words that start in lowercase. It is high in prose, and low in names, addresses and citations.
pub fn get_lowercase_ratio(text: &str) -> f64 {
    let (mut lowercase_count, mut word_count) = (0, 0);
    for word in text.split_whitespace() {
        lowercase_count += u32::from(starts_lowercase(word) && !word.bytes().any(|byte| matches!(byte, b'@' | b'/')));
        word_count += 1;
    }
    f64::from(lowercase_count) / f64::from(word_count.max(1))
}
