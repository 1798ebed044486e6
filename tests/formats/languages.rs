//! Colours and faces in other languages than English.

use crate::{all_mean, draft, fault, reading};

const MEANS: &str = "F U' B' D'";
const LIST: &str = "OOBWWOWWO\nGGWWRWWBB\nOOYGGGWRO\nRYGRYRRYR\nYBBYOYGGG\nRBBRBBYOY";
const CROSS: &str =
    "___OOB\n___WWO\n___WWO\nYBBOOYGGWRBB\nYOYGGGWRWRBB\nGGGWROWBBYOY\n___RYG\n___RYR\n___RYR";
const TWELVE_LINES: &str = "GGW\nRRG\nRRG\nOWWGGOYYR\nOGOYYYRBR\nYYYRBGRWW\nBOY\nBOB\nBOB\nOGO\nWWB\nWWB";

const ENGLISH: &str = "white red green yellow orange blue";
const SPANISH: &str = "blanco rojo verde amarillo naranja azul";
/// Each names the colours of [`ENGLISH`].
const PALETTES: [&str; 16] = [
    SPANISH,
    "Blanca Roja Verde Amarilla Anaranjada Azul",
    "branco vermelho verde amarelo laranja azul",
    "BRANCA VERMELHA VERDE AMARELA LARANJA AZUL",
    "weiß rot grün gelb orange blau",
    "WEISS ROT GRÜN GELB ORANGE BLAU",
    "weiss rot gruen gelb orange blau",
    "白 红 绿 黄 橙 蓝",
    "白色 红色 绿色 黄色 橘色 蓝色",
    "B R V Am N Az",
    "bl ro ve am na az",
    "B Vm Vd Am L Az",
    "Br Vm Vd Am La Az",
    "W R Gr Ge O B",
    "we ro gr ge or bl",
    "weiß rot gru\u{308}n gelb orange blau",
];

/// `letters` in a palette, with `between` the stickers of each line. A `_` is an empty cell.
fn spelled(letters: &str, palette: &str, between: &str) -> String {
    let names: Vec<&str> = palette.split(' ').collect();
    let name = |letter| "WRGYOB".find(letter).map_or(if letter == '?' { "?" } else { "" }, |at| names[at]);
    let line = |line: &str| Vec::from_iter(line.chars().map(name)).join(between);
    Vec::from_iter(letters.lines().map(line)).join("\n")
}

fn colours(text: &str) -> Option<String> {
    reading(text).colours.map(|colours| colours.join(" "))
}

/// The faces of [`LIST`], last first, each in a `frame` with its name.
fn labelled(names: &str, palette: &str, frame: &str, between: &str) -> Vec<String> {
    let face = |(name, face)| frame.replace("NAME", name).replace("FACE", &spelled(face, palette, between));
    Vec::from_iter(names.split(',').zip(LIST.lines()).map(face)).into_iter().rev().collect()
}

#[test]
fn every_palette_is_read_wherever_english_is() {
    for palette in PALETTES {
        let mut texts = vec![spelled(&LIST.replace('\n', ""), palette, " ")];
        for between in [" ", ",", ", ", "\t", ";", "-"] {
            texts.extend([LIST, CROSS].map(|letters| spelled(letters, palette, between)));
        }
        texts.push(format!("Mi cubo rojo, 白顶绿前\n{} # la última cara", spelled(LIST, palette, " ")));
        texts.push(format!("[\"{}\"]", spelled(&LIST.replace('\n', ""), palette, "\", \"")));
        texts.push(labelled("U,R,F,D,L,B", palette, "NAME: FACE", " ").join("\n"));
        let entries = labelled("U,R,F,D,L,B", palette, r#""NAME": ["FACE"]"#, "\",\"");
        texts.push(format!("{{{}}}", entries.join(", ")));
        all_mean(MEANS, &texts);
        for text in texts {
            assert_eq!(colours(&text).as_deref(), Some(ENGLISH), "{text}");
        }
        all_mean(MEANS, &[spelled(TWELVE_LINES, palette, " ")]);
        all_mean(&format!("R B U -> {MEANS}"), &[format!("R B U -> {}", spelled(LIST, palette, " "))]);
    }
}

#[test]
fn chinese_needs_no_spaces() {
    for palette in ["白 红 绿 黄 橙 蓝", "白色 红色 绿色 黄色 橘色 蓝色"] {
        for letters in [LIST, CROSS, &LIST.replace('\n', "")] {
            for text in ["", "、", "，"].map(|between| spelled(letters, palette, between)) {
                assert_eq!(
                    (draft(&text), colours(&text).as_deref()),
                    (draft(MEANS), Some(ENGLISH)),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn faces_are_labelled_in_each_language() {
    for (names, palette) in [
        ("Arriba,Derecha,Frente,Abajo,Izquierda,Atrás", SPANISH),
        ("Cima,Direita,Frente,Baixo,Esquerda,Trás", PALETTES[11]),
        ("Oben,Rechts,Vorne,Unten,Links,Hinten", PALETTES[4]),
        ("上,右,前,下,左,后", PALETTES[7]),
        ("顶面,右面,前面,底面,左面,后面", PALETTES[8]),
    ] {
        for frame in ["NAME: FACE", "NAME\nFACE", "NAME FACE", "NAME (rot): FACE"] {
            let text = labelled(names, palette, frame, " ").join("\n");
            assert_eq!((draft(&text), &*reading(&text).read_as), (draft(MEANS), "labelled faces"), "{text}");
        }
    }
    let names = "Cara superior,Cara derecha,Cara frontal,Cara inferior,Cara izquierda,Cara trasera";
    all_mean(MEANS, &[labelled(names, SPANISH, "NAME: FACE", " ").join("\n")]);
}

#[test]
fn initials_name_colours_only_where_the_centres_confirm_them() {
    for (palette, named) in [
        ("B R V A N Z", Some(ENGLISH)),
        ("w r g e o b", Some(ENGLISH)),
        // Here A is azul, and Z may be anything.
        ("B R V Z N A", None),
        ("B M V A L Z", None),
    ] {
        let text = spelled(LIST, palette, "");
        assert_eq!((draft(&text), colours(&text).as_deref()), (draft(MEANS), named), "{palette}");
    }
}

#[test]
fn letters_that_happen_to_spell_colours_stay_letters() {
    // Rows of three, in which `ROT` is three stickers.
    let text = "OOB TTO TTO GGT TRT TBB OOY GGG TRO RYG RYR RYR YBB YOY GGG RBB RBB YOY";
    all_mean(MEANS, &[text]);
    let chequered = "ROT ROT ROT ROT ROT ROT ROT ROT ROT GBY GBY GBY GBY GBY GBY GBY GBY GBY";
    assert_eq!(reading(chequered).draft, reading(&chequered.replace(' ', "")).draft);
}

#[test]
fn a_slip_is_placed_and_told_as_in_english() {
    let short = LIST.replacen("GGW", "GG", 1);
    let told = |letters: &str, palette| fault(&spelled(letters, palette, " ")).message;
    for letters in [short, LIST.replacen('B', "W", 1), LIST.replacen("OOB", "???", 1)] {
        assert_eq!(told(&letters, SPANISH), told(&letters, ENGLISH));
    }
    let seventh = spelled(LIST, SPANISH, " ").replacen("azul", "X", 1);
    assert!(fault(&seventh).message.starts_with("Line 1, column 17: “X”"), "{}", fault(&seventh).message);
}
