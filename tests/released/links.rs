use fewest::puzzle::{ReadOptions, from_link, read, read_moves, to_link};

/// A text, its moves, and its link.
const LINKS: [(&str, &str, &str); 7] = [
    ("R R'", "", "#cube?pieces=ADGJMPSVACEGIKMOQSUW"),
    ("F U' B' D'", "D B U F'", "#cube?pieces=RGTLFCNXTEGVXIRMDLPB&moves=D1B1U1F3"),
    ("R R' -> U", "", "#cube?pieces=ADGJMPSVACEGIKMOQSUW&goal_pieces=JADGMPSVGACEIKMOQSUW"),
    (
        "?UUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBU",
        "",
        "#cube?state=XUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBU",
    ),
    ("1 2 3/4 0 5", "5", "#slide?start=1,2,3/4,0,5&moves=5"),
    ("1 1/3 0", "", "#slide?start=1,1/3,0"),
    ("2 8 3/1 0 4/7 6 5 -> snail", "8 2", "#slide?start=2,8,3/1,0,4/7,6,5&goal=1,2,3/8,0,4/7,6,5&moves=8,2"),
];

#[test]
fn links_are_written_and_opened() {
    for (text, moves, link) in LINKS {
        let entered = read(text, &ReadOptions::default());
        let draft = entered.draft.unwrap();
        let moves = read_moves(&draft, moves, entered.notation).unwrap();
        assert_eq!(to_link(&draft, &moves), link);
        let opened = from_link(link);
        assert_eq!((opened.draft, opened.moves, opened.fault), (Some(draft), moves, entered.fault));
    }
}

/// Forms that people and programs write, with the page's own parameters.
#[test]
fn longer_links_open() {
    let cube = "F U' B' D'";
    for (link, text) in [
        ("#cube?state=LLBUULUULFFUURUUBBLLDFFFURLRDFRDRRDRDBBDLDFFFRBBRBBDLD", cube),
        ("#cube?scramble=F+U'+B'+D'", cube),
        ("#cube?pieces=RGTLFCNXTEGVXIRMDLPB&colours=rbyogw&par=4", cube),
        ("#cube?scramble=R&goal=U+F", "R -> U F"),
        ("#cube?scramble=R&goal=LLBUULUULFFUURUUBBLLDFFFURLRDFRDRRDRDBBDLDFFFRBBRBBDLD", "R -> F U' B' D'"),
        ("#slide?start=1,0/2,3&goal=blank-first&race=bfs&race-seconds=5", "1 0/2 3 -> 0 1/2 3"),
    ] {
        assert_eq!(from_link(link).puzzle().unwrap(), read(text, &ReadOptions::default()).puzzle().unwrap());
    }
}
