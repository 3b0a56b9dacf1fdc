use super::*;

fn face(name: &str) -> Typeface {
    Typeface(vec![Font::built_in(name).unwrap()])
}

/// The letters from left to right.
fn shown(text: &str) -> String {
    let spans = face("lato").set(text).spans;
    spans.iter().flat_map(Span::characters).map(|(character, _)| character.letters).collect()
}

fn backwards(text: &str) -> String {
    text.chars().rev().collect()
}

fn ids(text: &str) -> Vec<u16> {
    face("lato").set(text).spans.iter().flat_map(|span| span.glyphs.iter().map(|glyph| glyph.id)).collect()
}

#[test]
fn every_built_in_font_kerns_and_keeps_its_letters_apart() {
    for (name, _) in BUILT_IN {
        let face = face(name);
        assert!(face.set("AV").width < face.set("A").width + face.set("V").width - 0.005, "{name}");
        assert_eq!(face.set("office").spans[0].glyphs.len(), 6, "{name}");
    }
}

#[test]
fn a_name_that_runs_leftward_keeps_its_place_in_the_line() {
    for name in ["ليلى حداد", "אביגיל כהן"] {
        for line in [
            "NAME",
            "NAME · Maze 3",
            "NAME · 3 · Set 2",
            "A maze for NAME!",
            "NAME finds the way",
            "To (NAME)",
        ] {
            assert_eq!(shown(&line.replace("NAME", name)), line.replace("NAME", &backwards(name)), "{line}");
        }
    }
}

#[test]
fn a_sentence_that_runs_leftward_ends_on_the_left() {
    let [first, last] = ["מבוך", "קשה"];
    assert_eq!(
        shown(&format!("{first} 12 Mia {last}!")),
        format!("!{} Mia 12 {}", backwards(last), backwards(first))
    );
    assert_eq!(shown(&format!("\u{200f}{first} Mia")), format!("Mia {}", backwards(first)));
}

#[test]
fn letters_join_and_change_places() {
    let (alone, joined) = (ids("ب")[0], ids("ببب"));
    assert!(!joined.contains(&alone) && joined[0] != joined[1] && joined[1] != joined[2], "{joined:?}");
    assert_eq!(ids("ب\u{200c}ب"), [alone, alone]);
    // The vowel i is typed after its consonant and drawn before it, and three letters make one ksha.
    assert_eq!(ids("कि")[1], ids("क")[0]);
    assert_eq!(ids("क्ष").len(), 1);
}

#[test]
fn marks_stand_over_their_letter_and_clear_of_each_other() {
    for name in ["lato", "lato-bold", "vollkorn-semibold", "comfortaa-bold"] {
        for text in ["Ọ\u{300}", "Ẹ\u{301}", "ọ\u{300}", "a\u{304}\u{301}"] {
            let span = face(name).set(text).spans.remove(0);
            let (mark, below) = span.glyphs.split_last().unwrap();
            let ink =
                |glyphs: &[Glyph]| Span::new(&span.font, text, span.writing, glyphs.to_vec()).ink.unwrap();
            let start: f32 = below.iter().map(|glyph| glyph.advance + glyph.kern).sum();
            let (mark, below) = (ink(std::slice::from_ref(mark)), ink(below));
            assert!(mark.bottom() < below.y, "{name} {text}");
            assert!((start + mark.center().x - below.center().x).abs() < 0.1, "{name} {text}");
        }
    }
}

#[test]
fn a_bold_face_takes_bold_letters_of_other_scripts() {
    let font = |name: &str| face(name).set("ש").spans[0].font.name.clone();
    assert_eq!([font("lato"), font("lato-bold")], ["NotoSansHebrew-Regular", "NotoSansHebrew-Bold"]);
}
