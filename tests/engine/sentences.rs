use serde_json::json;

use crate::{get_texts, load_regression_cases, load_regression_texts, summarize};

/// In each of `cases`, `|` marks an expected sentence boundary.
#[track_caller]
fn assert_splits(lang: &str, cases: &[&str]) {
    let mut failures = Vec::new();
    for case in cases {
        let summary = summarize(case.replace('|', ""), json!({ "lang": lang }));
        if get_texts(&summary) != case.split('|').map(str::trim).collect::<Vec<_>>() {
            failures.push(get_texts(&summary).join("|"));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn regression_cases_split_correctly_with_and_without_lang() {
    let cases: Vec<_> = load_regression_cases().into_iter().filter(|case| case["sentences"].is_array()).collect();
    assert_eq!(cases.len(), 16);
    for case in cases {
        for options in [json!({ "lang": case["lang"] }), json!({})] {
            assert_eq!(json!(get_texts(&summarize(case["text"].as_str().unwrap(), options))), case["sentences"]);
        }
    }
}

#[test]
fn splits_around_abbreviations() {
    assert_splits(
        "en",
        &[
            "Dr. Lee met Lt. Col. Ray at 5 p.m. Monday in St. Ives.| They talked.",
            "She joined Acme Inc.| The pay was good.| Acme Inc. Chairman Bo Li agreed.",
            "He lives in the U.K.| It rains there.| The U.K. Government knows.",
            "Bring pens, paper, etc.| Lunch is provided.",
            "See Fig. 3 and No. 12, pp. 4-6.| I said no.| Nobody listened.",
            "J. R. R. Tolkien and George F. Will wrote.| Take vitamin C.| Doctors agree.",
            "Roe v. Wade is cited by Ames et al. (2004) and others.| She has a Ph.D. in law.",
            "It took 20 ms.| Nothing broke.",
        ],
    );
    assert_splits(
        "tr",
        &[
            "Doç. Dr. Ayşe Ak ile Av. M. Can Er geldi.| Prof.Dr. Ak konuştu.",
            "Elma, armut vb. meyveler aldık.| Kalem, defter vb.| Hepsi masada.",
            "Atatürk Cad. No. 5 adresindeki Yıldız Ltd. Şti. kapandı.| T.C. Merkez Bankası uyardı.",
            "Şirketin adı Ege A.Ş.| Bu ad değişmeyecek.",
            "Gelen o.| Kapıyı açın.",
        ],
    );
}

#[test]
fn splits_around_legal_and_scientific_abbreviations() {
    assert_splits(
        "en",
        &[
            "See Pub. L. No. 111-148, 124 Stat. 119, and Mass. Gen. Laws ch. 93A.| Both apply.",
            "Lane v. Ames, 5 Cal. App. 4th 12 (9th Cir. 1999), paras. 43 and 47.| Courts follow it.",
            "It is in Proc. Natl. Acad. Sci. USA and J. Biol. Chem. 279.| Eqs. 2 and 3 use Suppl. Fig. 4.",
            "Rates are set by the Fed.| Powell spoke.| They met at the pub.| 20 came.| They held sit-ins.| Banks shut.",
        ],
    );
}

#[test]
fn splits_around_abbreviations_of_other_languages() {
    assert_splits("de", &["Laut § 57 Abs. 1 zahlt Hr. Maier ggf. Zinsen.| Frist ist Montag, 3. Dezember."]);
    assert_splits("es", &["La Dra. Ruiz vive en la Avda. Colón.| Lo dice la pág. 12."]);
    assert_splits("fr", &["MM. Roux et Petit en ont vu 12.| Ils sont partis."]);
    assert_splits("pl", &["Klub przy ul. Długiej ma ok. 200 członków.| Prowadzi go ks. Nowak."]);
    assert_splits("ru", &["Как видно из табл. 2, завод открыт в 1935 г.| Он работает."]);
}

#[test]
fn citation_after_a_space_ends_its_sentence_unless_it_starts_the_next() {
    assert_splits(
        "en",
        &[
            "It froze. [1, 2] [7–9]| It thawed in the U.S. [citation needed]| It froze again. [3]",
            "This is known.| [4] proves it.| See the appeal.| [2019] UKSC 5 decides it.",
            "[1] Lane wrote on ice.| [2] Ames wrote on snow.",
        ],
    );
}

#[test]
fn splits_around_ordinals_and_numbers() {
    assert_splits(
        "tr",
        &[
            "2. Dünya Savaşı bitti.| II. Mehmet ile XIV. Louis 15. ve 17. yüzyılda yaşadı.",
            "1. Dünya Savaşı ve 2. Dünya Savaşı anlatıldı.",
            "Maç bitti: 2-1.| Takım sevindi.| Doğum yılı 1984.| Ali hâlâ genç.",
            "Kalan kişi sayısı 12.| Bu çok az.| Fiyat 1.250,75 TL.| Pahalı.",
        ],
    );
    assert_splits("en", &["It rose to 3.5 in 2019.| Sales hit 42.| Henry VIII.| Later kings differed."]);
    assert_splits("de", &["Am 3. Oktober kam z. B. Dr. Maier.| Er blieb."]);
}

#[test]
fn splits_around_quotations_and_parentheses() {
    assert_splits(
        "en",
        &[
            "\"Is it safe?\" Ann asked.| \"It is.\"| Ben nodded.",
            "\"Stop!\" she cried.| He said \"no.\"| Then he left.",
            "The dam (built in 1950. It leaks) is old.| (It was checked.)| Work goes on.",
            "The film \"Run! Hide!\" opens today.| It is short.",
        ],
    );
    assert_splits(
        "tr",
        &[
            "“Geliyor musun?” diye sordu.| “Dur! Gitme!” diye bağırdı.| \"Olmaz...\" dedi.",
            "Neden olmasın? diye düşündü.| Bu büyük (!) bir başarıydı.",
            "\"DUR!\" DİYE BAĞIRDI.| KİMSE DURMADI.",
        ],
    );
    assert_splits("fr", &["Il a dit : « Je pars. »| M. Dupont est resté !| Pourquoi ?"]);
}

#[test]
fn splits_around_citations_ellipses_and_missing_spaces() {
    assert_splits(
        "en",
        &[
            "It froze.[citation needed]| It thawed.[a][12]| It froze again.²| Skaters came [3].| Few fell.",
            "We waited... and waited…| Then it came.| It was [...] late.",
            "It shut in 1929.|The key was lost!|Why?|Nobody knows.",
            "Write to Jo.Bloggs@example.com or see example.com/a.Html today.| Use Node.js or ASP.NET.",
            "we ate there twice.| the soup was cold!| never again.",
            "Great day! :)| We won. 🎉| More soon.",
        ],
    );
}

#[test]
fn splits_inline_lists() {
    assert_splits(
        "en",
        &[
            "1) Drain the tank| 2) Store the pump",
            "Pack these:| • a torch| • a map",
            "1. Turn to page 2.| Read it aloud.",
        ],
    );
}

#[test]
fn splits_non_latin_scripts() {
    assert_eq!(
        get_texts(&summarize(load_regression_texts("cjk")[0].as_str(), json!({}))),
        ["这座桥使用A级钢材。", "工程明年完成。"]
    );
    assert_splits("ja", &["「行こう。」と彼は言った。|雨だった。"]);
    assert_splits("ja", &["誤差は３．５％だった．|次に速度を測った．"]);
    assert_splits("am", &["ደህና ነህ፧| ደህና ነኝ።"]);
    assert_splits("ar", &["هل وصل القطار؟| نعم وصل.| كان متأخرا."]);
    assert_splits("hi", &["पुल बन गया।| लोग खुश हैं।"]);
    assert_splits("ru", &["А. С. Пушкин писал стихи.| Их читают."]);
}

#[test]
fn text_without_terminators_is_split_into_bounded_chunks() {
    for text in ["and then we went on ".repeat(5000), "x".repeat(100_000), "字".repeat(30_000)] {
        let summary = summarize(text.as_str(), json!({}));
        assert!(summary.sentences.iter().all(|sentence| sentence.text.chars().count() <= 300));
        assert_eq!(get_texts(&summary).concat().replace(' ', ""), text.replace(' ', ""));
    }
}
