//! The colours that a reading gives its faces.

use fewest::puzzle::{Form, from_link, write};

use super::*;

/// The initials of the colours of U, R, F, D, L and B.
fn initials(reading: Reading) -> Option<String> {
    assert_eq!(reading.fault, None);
    Some(reading.colours?.iter().map(|name| &name[..1]).collect())
}

#[test]
fn a_scramble_gives_the_colours_as_it_leaves_them_in_the_hand() {
    for (text, colours) in [
        ("R U F", None),
        ("R x U x'", None),
        ("R U F z2", Some("yogwrb")),
        ("R U F z2 -> white cross", Some("yogwrb")),
        ("R U F Rw Uw", Some("gwrbyo")),
        ("M", Some("brwgoy")),
        ("1. 12.34 R U F z2", Some("yogwrb")),
        ("https://example.org/#cube?scramble=R+U+F+z2", Some("yogwrb")),
        ("https://alg.cubing.net/?setup=R_U_F_z2&alg=F-", Some("yogwrb")),
        ("https://alpha.twizzle.net/edit/?alg=R+U+F+z2", Some("yogwrb")),
        ("Y1R3W3O3", Some("rbyogw")),
    ] {
        assert_eq!(initials(reading(text)).as_deref(), colours, "{text}");
    }
    assert_eq!(initials(from_link("#cube?scramble=R+z2")).as_deref(), Some("yogwrb"));
    assert_eq!(initials(from_link("#cube?scramble=R+z2&c=rbyog")), None);
    all_mean("R U z2 -> cross:D", &["https://alg.cubing.net/?setup=R_U_z2 -> white cross"]);
}

#[test]
fn the_letters_of_a_pocket_cube_keep_their_colours_however_it_is_turned() {
    let texts = [
        "2x2: z2",
        "https://example.org/#pocket?scramble=z2",
        "https://alg.cubing.net/?puzzle=2x2x2&setup=z2",
    ];
    all_mean("yyyy oooo gggg wwww rrrr bbbb", &texts);
    assert_eq!(texts.map(|text| initials(reading(text))), [None, None, None]);
}

#[test]
fn an_odd_colour_takes_the_place_that_is_left() {
    let words = ["white ", "red ", "green ", "yellow ", "pink ", "blue "];
    let spanish = ["blanco ", "rojo ", "verde ", "amarillo ", "rosa ", "azul "];
    let letters = ["w", "r", "g", "y", "p", "b"];
    let two = ["k", "r", "g", "y", "p", "b"];
    for cube in [draft("rgow broy yroy bggr bbww wygo"), draft("R U F' L2 D B")] {
        for (names, odd) in [(letters, "P"), (words, "pink"), (spanish, "rosa"), (two, "P")] {
            for form in [Form::Canonical, Form::LabelledFaces, Form::CrossNet] {
                let spell = |c| "URFDLB".find(c).map_or(String::from(c), |at| names[at].to_owned());
                let text: String = write(&cube, form).unwrap().chars().map(spell).collect();
                assert_eq!(draft(&text), cube, "{text}");
                let remark =
                    format!("“{odd}” is none of the usual colours, so it takes the place of orange.");
                assert_eq!(reading(&text).remarks.last(), Some(&remark), "{text}");
                assert_eq!(initials(reading(&text)).as_deref(), Some("wrgyob"), "{text}");
            }
        }
    }
}
