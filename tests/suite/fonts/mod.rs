//! People's own fonts: variable, collected, installed, restricted and damaged.

mod made;

use crate::support::*;

fn built_in(name: &str) -> Vec<u8> {
    std::fs::read(format!("fonts/{name}.ttf")).unwrap()
}

/// A book whose first page has only what `page` gives it, in the layout `own.toml`.
fn book(page: &str) -> String {
    let top = "layout = 'own.toml'\npage.size = '6x9in'\nfront.title_page = false";
    spec(&format!("{top}\n[[front.page]]\n{page}{}", section("count = 1; size = 4")))
}

fn pdf_with(layout: &str, name: &str, font: &[u8], page: &str) -> Result<Vec<u8>, String> {
    pdf_with_files(&book(page), &[("own.toml", layout.as_bytes()), (name, font)])
}

/// The name and the file of each.
fn embedded(pdf: &[u8]) -> Vec<(String, Vec<u8>)> {
    let document = open(pdf);
    let font = |object: &lopdf::Object| {
        let descriptor = object.as_dict().ok()?;
        let name = String::from_utf8_lossy(descriptor.get(b"FontName").ok()?.as_name().ok()?).into_owned();
        let file = descriptor.get_deref(b"FontFile2", &document).ok()?.as_stream().ok()?;
        Some((name, file.get_plain_content().ok()?))
    };
    document.objects.values().filter_map(font).collect()
}

fn names(pdf: &[u8]) -> String {
    embedded(pdf).into_iter().map(|font| font.0 + "\n").collect()
}

#[test]
fn a_variable_font_has_the_weight_of_its_role() {
    let layout = "[fonts]\ndisplay = 'bar.ttf'\ntext = 'bar.ttf'\n[type]\nbody = 40\n[pages]\nfolios = false";
    // The width of the ink, in the font's units.
    let width = |page: &str| {
        let pdf = pdf_with(layout, "bar.ttf", &made::variable(), page).unwrap();
        let [left, top, right, bottom] = Picture::of(&pdf, 1, 4.0).ink_bounds().unwrap();
        700.0 * (right - left) / (bottom - top)
    };
    // A second letter adds the stem again and both its margins.
    for (page, expected) in [("text = 'I'", 170.0), ("title = 'I'", 320.0), ("title = 'II'", 840.0)] {
        assert!((width(page) - expected).abs() < 20.0, "{page}: {}", width(page));
    }
}

#[test]
fn every_restriction_on_embedding_is_honoured() {
    let font = built_in("NotoSansHebrew-Bold");
    let glyphs = |font: &[u8]| ttf_parser::Face::parse(font, 0).unwrap().number_of_glyphs();
    let attempt = |bits: u16, title: &str| {
        let page = format!("title = '{title}'");
        let pdf =
            pdf_with("[fonts]\ndisplay = 'own.ttf'", "own.ttf", &made::with_licence(&font, bits), &page)?;
        assert_says(&page_texts(&pdf)[0], title);
        let (name, file) = embedded(&pdf).into_iter().find(|font| font.0.contains("Hebrew")).unwrap();
        Ok::<_, String>((name.contains('+'), glyphs(&file)))
    };
    for bits in [0x0, 0x4, 0x8, 0x2 | 0x4] {
        assert!(matches!(attempt(bits, "שרה"), Ok((true, ..10))), "{bits:x}");
    }
    for title in ["שרה", "רָן"] {
        let (is_subset, count) = attempt(0x100, title).unwrap();
        assert!(!is_subset && count >= glyphs(&font), "{count}");
    }
    for bits in [0x2, 0x2 | 0x1, 0x200, 0x200 | 0x8] {
        assert_says(&attempt(bits, "שרה").unwrap_err(), "own.ttf: the font's licence forbids embedding");
    }
}

#[test]
fn a_collection_can_name_its_face() {
    let fonts = [built_in("Comfortaa-Bold"), built_in("Vollkorn-Italic")];
    let both = made::collection(&[&fonts[0], &fonts[1]]);
    let used = |name: &str| {
        pdf_with(&format!("[fonts]\ndisplay = '{name}'"), "two.ttc", &both, "title = 'Hi'")
            .map(|pdf| names(&pdf))
    };
    assert_says(&used("two.ttc").unwrap(), "Comfortaa-Bold");
    for name in ["two.ttc#Vollkorn Italic", "two.ttc#vollkorn"] {
        assert_says(&used(name).unwrap(), "Vollkorn-Italic");
    }
    assert_says(
        &used("two.ttc#Georgia").unwrap_err(),
        "unknown face `Georgia`: use one of: Comfortaa Bold, Vollkorn",
    );
}

#[test]
fn the_command_finds_an_installed_font_by_its_name() {
    let text = book("title = 'Hi'\ntext = 'Ho'");
    let folder = folder_with(&[("book.toml", text.as_bytes())]);
    let fonts = folder.path().join(".fonts/mine");
    std::fs::create_dir_all(&fonts).unwrap();
    // Under a name that no machine has.
    let wide = |name: &str| name.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
    for (file, mut font) in [("a.ttf", built_in("Lato-Bold")), ("b.TTF", built_in("Lato-Regular"))] {
        let names = made::tables(&font).into_iter().find(|table| table.0 == b"name").unwrap().1;
        for at in names {
            for (old, new) in [(wide("Lato"), wide("Qixo")), (b"Lato".to_vec(), b"Qixo".to_vec())] {
                if font[at..].starts_with(&old) {
                    font[at..at + new.len()].copy_from_slice(&new);
                }
            }
        }
        std::fs::write(fonts.join(file), font).unwrap();
    }
    let build = |fonts: &str| {
        std::fs::write(folder.path().join("own.toml"), format!("[fonts]\n{fonts}")).unwrap();
        let output = command(folder.path(), "build book.toml").env("HOME", folder.path()).output().unwrap();
        match output.status.success() {
            true => names(&std::fs::read(folder.path().join("book.pdf")).unwrap()),
            false => String::from_utf8(output.stderr).unwrap(),
        }
    };
    let weights = |found: String| found.matches("+Qixo-").count();
    assert_eq!(weights(build("display = 'qixo'\ntext = 'Qixo'")), 2);
    assert_eq!(weights(build("display = 'Qixo Bold'\ntext = 'Qixo Bold'")), 1);
    assert_says(&build("text = 'Qixa'"), "did you mean `Qixo`?");
}

#[test]
fn ink_stays_inside_the_margins() {
    let layout = "[margins]\ninside = '1in'\ntop = '1in'\n[fonts]\ndisplay = 'vollkorn-italic'\ntext = 'vollkorn-italic'";
    let pdf = pdf_with(layout, "none", &[], "title = 'jolly'\ntext = 'fun'").unwrap();
    let left = Picture::of(&pdf, 1, 4.0).ink_bounds().unwrap()[0];
    assert!((71.7..72.5).contains(&left), "{left}");
}

#[test]
fn a_factor_takes_no_unit() {
    let refusal = pdf_with("[walls]\nweight = '2pt'", "none", &[], "title = 'Hi'").unwrap_err();
    assert_says(&refusal, "own.toml:2: `2pt` is a length, but this key is a factor");
}

#[test]
fn a_damaged_font_never_panics() {
    let hebrew = built_in("NotoSansHebrew-Bold");
    let mut fonts = vec![made::variable(), made::collection(&[&made::variable(), &hebrew]), hebrew];
    // A longer run can try other fonts too.
    let others =
        std::env::var_os("MORE_FONTS").into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    fonts.extend(others.map(|file| std::fs::read(file.unwrap().path()).unwrap()));
    let text = spec(&format!(
        "layout = 'own.toml'\nanswers.place = 'none'\nfront.title_page = false{}",
        section("count = 1; size = 3; caption = 'II fit é 12 שָׂרָה بِلال क्षिति'")
    ));
    survives_mutation(&fonts, 150, |font| {
        let layout = b"[fonts]\ntext = 'own.ttf'\nsubtitle = 'own.ttf'\ndisplay = 'own.ttf'";
        pdf_with_files(&text, &[("own.toml", layout), ("own.ttf", font)]).is_ok()
    });
}
