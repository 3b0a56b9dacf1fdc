//! The author's own PDF pages: they print as a viewer would print them, or are refused with the cause.

mod made;

use made::{OwnPage, font, form, image, stream};

use crate::support::*;

const HOME: &str = "";
const KDP: &str = "printer = 'kdp'";
const INGRAM: &str = "printer = 'ingramspark'";
const SQUARE: &str = "100 500 48 48 re f";
const ITS_INK: Option<[f64; 4]> = Some([100.0, 100.0, 148.0, 148.0]);

/// The file is the book's first page and its second. `page` holds the keys of that table.
fn inserted(page: &str, file: &[u8]) -> Result<Vec<u8>, String> {
    let mazes = if page.contains("printer") { 22 } else { 1 };
    let own = "[[front.page]]\npdf = 'own.pdf'\n".repeat(2);
    let top =
        format!("answers.place = 'none'\n[page]\nsize = '6x9in'\n{page}\n[front]\ntitle_page = false\n{own}");
    pdf_with_files(&spec(&(top + &section(&format!("count = {mazes}; size = 4")))), &[("own.pdf", file)])
}

fn ink(page: &str, own: OwnPage) -> Option<[f64; 4]> {
    Picture::of(&inserted(page, &own.file()).unwrap(), 1, 1.0).ink_bounds()
}

/// Every object, and the content of every form.
fn spelled_out(pdf: &[u8]) -> String {
    let shown = |object: &lopdf::Object| match object.as_stream() {
        Ok(form) if form.dict.has(b"BBox") => {
            format!("{:?} {}\n", form.dict, String::from_utf8_lossy(&form.get_plain_content().unwrap()))
        }
        _ => format!("{object:?}\n"),
    };
    open(pdf).objects.values().map(shown).collect()
}

fn layered() -> Vec<u8> {
    let hidden = "/OC /Off BDC 0 0 300 300 re f /Whole Do BT /F 40 Tf 9 9 Td (secret \\) EMC) Tj ET \
                  /Span BMC EMC BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 00> EI 1 0 0 1 50 0 cm EMC";
    let others = "/Hidden Do /OC /Screen BDC /Whole Do EMC /OC /Both BDC /Whole Do EMC";
    OwnPage {
        content: &format!("{hidden} {others} /OC /NotOff BDC /OC /On BDC 50 500 48 48 re f EMC EMC"),
        resources: "/Font << /F 10 0 R >> /XObject << /Whole 8 0 R /Hidden 9 0 R >> /Properties << /On 5 0 R /Off 6 0 R \
                    /Screen 7 0 R /Both << /Type /OCMD /P /AllOn /OCGs [5 0 R 6 0 R] >> \
                    /NotOff << /Type /OCMD /VE [/Not 6 0 R] >> >>",
        catalog: "/OCProperties << /OCGs [5 0 R 6 0 R 7 0 R] /D << /OFF [6 0 R] /AS [<< /Event /Print /OCGs [7 0 R] >>] >> >>",
        objects: &[
            "<< /Type /OCG /Name (Art) >>",
            "<< /Type /OCG /Name (Guides) >>",
            "<< /Type /OCG /Name (Screen) /Usage << /Print << /PrintState /OFF >> >> >>",
            &form("", "0 0 432 648 re f"),
            &form("/OC 6 0 R", "0 0 432 648 re f"),
            &font("Arial"),
        ],
        ..OwnPage::default()
    }
    .file()
}

#[test]
fn hidden_layers_stay_hidden_and_none_is_left() {
    let pdf = inserted(KDP, &layered()).unwrap();
    assert_eq!(Picture::of(&pdf, 1, 1.0).ink_bounds(), ITS_INK);
    let all = spelled_out(&pdf);
    assert!(!all.contains("/OC") && !all.contains("secret"));
}

fn annotated(annotation: &str) -> Vec<u8> {
    let turned = stream("/BBox [10 10 30 20] /Matrix [0 1 -1 0 0 0]", "10 10 10 10 re f");
    let entries = format!("/Annots [<< /Rect [100 500 148 596] {annotation} >>]");
    OwnPage { entries: &entries, objects: &[&turned], ..OwnPage::default() }.file()
}

#[test]
fn annotations_print_as_in_a_viewer() {
    for (annotation, expected) in [
        ("/Subtype /Stamp /F 4 /AP << /N 5 0 R >>", ITS_INK),
        ("/Subtype /Widget /FT /Btn /F 4 /AS /Yes /AP << /N << /Yes 5 0 R >> >>", ITS_INK),
        ("/Subtype /Widget /FT /Btn /F 4 /AS /Off /AP << /N << /Yes 5 0 R >> >>", None),
        ("/Subtype /Stamp /AP << /N 5 0 R >>", None),
        ("/Subtype /Stamp /F 6 /AP << /N 5 0 R >>", None),
        ("/Subtype /Link /F 4", None),
        ("/Subtype /Widget /FT /Tx /F 4 /V ()", None),
    ] {
        let pdf = inserted(HOME, &annotated(annotation)).unwrap();
        assert_eq!(Picture::of(&pdf, 1, 1.0).ink_bounds(), expected, "{annotation}");
    }
    for (annotation, cause) in [
        ("/Subtype /Widget /F 4 /Parent << /FT /Tx /V (Mia) >>", "a filled field"),
        ("/Subtype /FreeText /F 4", "a FreeText"),
    ] {
        assert_says(&inserted(HOME, &annotated(annotation)).unwrap_err(), cause);
    }
}

#[test]
fn crop_and_trim_boxes_and_units_are_honoured() {
    let outside = "0 0 20 20 re f";
    for (entries, shift) in [
        ("/MediaBox [0 0 612 792] /CropBox [90 72 522 720]", "1 0 0 1 90 72"),
        ("/MediaBox [0 0 492 708] /TrimBox [30 30 462 678]", "1 0 0 1 30 30"),
        ("/MediaBox [-30 -30 300 400] /CropBox [30 30 246 354] /UserUnit 2", "0.5 0 0 0.5 30 30"),
        ("/CropBox [50 50 400 600]", "1 0 0 1 0 0"),
    ] {
        let content = format!("{outside} {shift} cm {SQUARE}");
        assert_eq!(
            ink(HOME, OwnPage { content: &content, entries, ..OwnPage::default() }),
            ITS_INK,
            "{entries}"
        );
    }
    let wide = OwnPage { entries: "/MediaBox [0 0 612 648]", ..OwnPage::default() };
    assert_says(
        &inserted(HOME, &wide.file()).unwrap_err(),
        "has a page of 8.5 x 9 in: export it at 6 x 9 in",
    );
}

/// KDP's sheet has no bleed at the spine, which is on the left of one page and on the right of the next.
#[test]
fn bleed_all_round_is_cut_at_the_spine() {
    for entries in ["/MediaBox [-9 -9 441 657]", "/MediaBox [-40 -40 500 700] /TrimBox [0 0 432 648]"] {
        let file = OwnPage { content: SQUARE, entries, ..OwnPage::default() }.file();
        let pdf = inserted(&format!("{KDP}\nbleed = true"), &file).unwrap();
        let corners = [1, 2].map(|page| Picture::of(&pdf, page, 1.0).ink_bounds().unwrap()[..2].to_vec());
        assert_eq!(corners, [[100.0, 109.0], [109.0, 109.0]], "{entries}");
    }
}

/// Red, in every way that a page can give it: a row of squares 40 points apart.
fn colorful() -> Vec<u8> {
    let paints = [
        "1 0 0 rg 0 0 1 1 re f",
        "/DeviceRGB cs 1 0 0 sc 0 0 1 1 re f",
        "/Calibrated cs 1 0 0 scn 0 0 1 1 re f",
        "/Palette cs 1 sc 0 0 1 1 re f",
        "/Form Do",
        "/Picture Do",
        "/Photo Do",
        "BI /W 1 /H 1 /BPC 8 /CS /RGB /F /AHx ID ff0000> EI",
        "/Pattern cs /Tiles scn 0 0 1 1 re f",
        "0 0 1 1 re W n /Blend sh",
        "0 0 0 rg 0 0 1 1 re f",
    ];
    let placed =
        paints.iter().zip(0..).map(|(paint, index)| format!("q 30 0 0 30 {} 500 cm {paint} Q\n", 40 * index));
    let mut jpeg = Vec::new();
    let red = ::image::RgbImage::from_pixel(2, 1, [255, 0, 0].into());
    red.write_to(&mut std::io::Cursor::new(&mut jpeg), ::image::ImageFormat::Jpeg).unwrap();
    let jpeg: String = jpeg.iter().map(|byte| format!("{byte:02x}")).collect();
    OwnPage {
        content: &placed.collect::<String>(),
        resources: "/ColorSpace << /Calibrated [/CalRGB << /WhitePoint [1 1 1] >>] /Palette [/Indexed /DeviceRGB 1 <000000ff0000>] >> \
                    /XObject << /Form 5 0 R /Picture 6 0 R /Photo 7 0 R >> /Pattern << /Tiles 8 0 R >> \
                    /Shading << /Blend << /ShadingType 2 /ColorSpace /DeviceRGB /Coords [0 0 1 0] /Function 10 0 R >> >>",
        objects: &[
            &form("/Group << /S /Transparency /CS /DeviceRGB >>", "1 0 0 RG 0 0.5 m 1 0.5 l S"),
            &image("/ColorSpace /DeviceRGB /SMask 9 0 R", "ff0000ff0000>"),
            &image("/ColorSpace /DeviceRGB", &jpeg).replace("/ASCIIHexDecode", "[/ASCIIHexDecode /DCTDecode]"),
            &stream("/PatternType 1 /PaintType 1 /TilingType 1 /BBox [0 0 432 648] /XStep 432 /YStep 648", "1 0 0 rg 0 0 432 648 re f"),
            &image("/ColorSpace /DeviceGray", "ffff>"),
"<< /FunctionType 3 /Domain [0 1] /Bounds [0.9] /Encode [0 1 0 1] /Functions [11 0 R 12 0 R] >>",
&stream("/FunctionType 0 /Domain [0 1] /Range [0 1 0 1 0 1] /Size [2] /BitsPerSample 8 /Filter /ASCIIHexDecode", "ff0000ff0000>"),
"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [1 0 0] /C1 [0 0 1] >>",
        ],
        ..OwnPage::default()
    }
    .file()
}

#[test]
fn rgb_becomes_grey_or_cmyk_for_pdfx() {
    for (page, red, tones) in
        [(INGRAM.to_owned(), "0.300 g", 70..85), (format!("{INGRAM}\nink = 'color'"), " 0.000 k", 10..90)]
    {
        let pdf = inserted(&page, &colorful()).unwrap();
        let (all, picture) = (spelled_out(&pdf), Picture::of(&pdf, 1, 1.0));
        assert!(!all.contains("RGB") && !all.contains(" rg") && !all.contains(" RG"), "{all}");
        assert!(all.contains(red) && all.contains("0.000 g\n0 0 1 1 re"), "{all}");
        for square in 0..10 {
            let tone = picture.tone([15.0 + 40.0 * f64::from(square), 133.0]);
            assert!(tones.contains(&tone), "{page}: square {square} has {tone}");
        }
    }
    assert_says(&spelled_out(&inserted(KDP, &colorful()).unwrap()), "1 0 0 rg");
}

#[test]
fn an_inline_image_may_hold_the_letters_that_end_it() {
    for image in
        ["/W 8 /H 1 /BPC 8 /CS /G ID  EI (    EI", "/W 1 /H 1 /BPC 8 /CS /G /F /A85 ID !!EI\n(!!!!!~> EI"]
    {
        let content = format!("q 0 0 0 0 0 0 cm BI {image} Q {SQUARE}");
        let all = spelled_out(
            &inserted(HOME, &OwnPage { content: &content, ..OwnPage::default() }.file()).unwrap(),
        );
        assert_says(&all, &format!("BI {image}\nQ\n"));
    }
}

#[test]
fn only_a_font_that_draws_must_be_embedded() {
    let attempt = |page: &str, content: &str| {
        let own = OwnPage {
            content,
            resources: "/Font << /F 5 0 R >> /XObject << /Words 6 0 R >>",
            objects: &[&font("Helvetica"), &form("/Resources << >>", "BT 99 99 Td (Hi) Tj ET")],
            ..OwnPage::default()
        };
        inserted(page, &own.file())
    };
    for idle in ["", "BT /F 12 Tf ET", "BT /F 12 Tf [( ) 9 ( )] TJ ET", "BT /F 12 Tf 3 Tr (scanned) Tj ET"] {
        assert!(!spelled_out(&attempt(KDP, idle).unwrap()).contains("Helvetica"), "{idle}");
    }
    for drawn in ["BT /F 12 Tf ET q BT 99 99 Td (Hi) Tj ET Q", "BT /F 12 Tf ET /Words Do"] {
        assert_says(&attempt(KDP, drawn).unwrap_err(), "does not embed Helvetica");
        assert_says(&spelled_out(&attempt(HOME, drawn).unwrap()), "/F 12 Tf");
    }
}

#[test]
fn what_a_printer_forbids_is_refused_by_name() {
    let gray = "/ColorSpace /DeviceGray";
    let curve = "<< /FunctionType 2 /Domain [0 1] /N 2 /C0 [0 0 0] /C1 [1 0 0] >>";
    for (content, object, cause) in [
        ("/It Do", image(gray, "0000>").replace("ASCIIHex", "JPX"), "a JPEG 2000 picture"),
        ("/It Do", image(gray, "00000000>").replace("Component 8", "Component 16"), "a 16-bit picture"),
        ("/It gs", format!("<< /TR {curve} >>"), "a transfer function"),
        ("/It gs", "<< /ca 0.5 >>".into(), "transparency"),
        (
            "/It sh",
            format!("<< /ShadingType 2 /ColorSpace [/Lab << >>] /Coords [0 0 9 9] /Function {curve} >>"),
            "calibrated",
        ),
        ("/It Do", form("", "/It Do"), "in a circle"),
        (
            "/It sh",
            "<< /ColorSpace /DeviceRGB /Function 5 0 R /FunctionType 3 /Functions [5 0 R] >>".into(),
            "holds RGB",
        ),
    ] {
        let resources = "/XObject << /It 5 0 R >> /ExtGState << /It 5 0 R >> /Shading << /It 5 0 R >>";
        let own = OwnPage { content, resources, objects: &[&object], ..OwnPage::default() };
        assert_says(&inserted(INGRAM, &own.file()).unwrap_err(), cause);
    }
    let idle = OwnPage {
        content: "/It gs",
        resources: "/ExtGState << /It << /TR /Identity >> /Unused << /ca 0 >> >>",
        ..OwnPage::default()
    };
    assert!(!spelled_out(&inserted(INGRAM, &idle.file()).unwrap()).contains("/TR"));
}

#[test]
fn a_damaged_pdf_never_panics() {
    let own = build(&spec(&format!(
        "page.size = '6x9in'\nfront.title_page = false{}",
        section("count = 1; size = 3")
    )));
    let files =
        [layered(), colorful(), annotated("/Subtype /Stamp /F 4 /AP << /N 5 0 R >>"), own.pdf().unwrap()];
    survives_mutation(&files, 200, |file| {
        // A book too short for its printer is refused only after its pages have been converted.
        let text = |page: &str| {
            spec(&format!(
                "page.size = '6x9in'\n{page}\nfront = {{ title_page = false, page = [{{ pdf = 'own.pdf' }}] }}{}",
                section("count = 1; size = 3")
            ))
        };
        let [_, at_home] = ["page.printer = 'ingramspark'", ""]
            .map(|page| pdf_with_files(&text(page), &[("own.pdf", file)]));
        at_home.is_ok()
    });
}

#[test]
fn at_home_a_missing_font_is_only_doubted() {
    let warnings = |name: &str| {
        let own = OwnPage {
            content: "BT /F 12 Tf (Hi) Tj ET",
            resources: "/Font << /F 5 0 R >>",
            objects: &[&font(name)],
            ..OwnPage::default()
        };
        let text = spec(&format!(
            "page.size = '6x9in'\n[[back.page]]\npdf = 'own.pdf'{}",
            section("count = 1; size = 4")
        ));
        remarks(
            &build_in(folder_with(&[("own.pdf", &own.file())]).path(), &text),
            mazepress::Severity::Warning,
        )
    };
    assert_eq!(warnings("Times-Bold"), "");
    assert_says(&warnings("Papyrus"), "own.pdf: the PDF does not embed Papyrus");
}

#[test]
fn a_spot_colour_is_refused_by_name_and_black_by_any_name_is_not() {
    let tint = "/DeviceCMYK << /FunctionType 2 /Domain [0 1] /N 1 /C0 [0 0 0 0] /C1 [0 0 0 1] >>";
    let attempt = |page: &str, space: &str| {
        let (content, resources) = (format!("/S cs 1 scn {SQUARE}"), format!("/ColorSpace << /S {space} >>"));
        inserted(page, &OwnPage { content: &content, resources: &resources, ..OwnPage::default() }.file())
    };
    let (gold, in_color) = (format!("[/Separation /Old#20Gold {tint}]"), format!("{INGRAM}\nink = 'color'"));
    for space in
        [gold.clone(), format!("[/DeviceN [/Old#20Gold] {tint}]"), format!("[/Indexed {gold} 1 <00ff>]")]
    {
        assert_says(&attempt(INGRAM, &space).unwrap_err(), "a spot colour (Old Gold)");
        assert_says(&attempt(&in_color, &space).unwrap_err(), "a spot colour (Old Gold)");
    }
    let cyan = format!("[/Separation /Cyan {tint}]");
    assert_says(&attempt(INGRAM, &cyan).unwrap_err(), "coloured inks");
    assert!(attempt(&in_color, &cyan).is_ok() && attempt(HOME, &gold).is_ok());
    assert!(attempt(INGRAM, &format!("[/Separation /Black {tint}]")).is_ok());
}

#[test]
fn a_black_ink_book_for_pdfx_gets_no_cmyk_and_no_halftone() {
    let own = OwnPage {
        content: "/Screen gs 0 1 0 0 k 0 500 30 30 re f /DeviceCMYK cs 0 1 0 0 sc 40 500 30 30 re f \
                  q 30 0 0 30 80 500 cm /Photo Do Q q 120 500 30 30 re W n /Blend sh Q 0 0 0 0.25 K",
        resources: "/ExtGState << /Screen << /HT << /HalftoneType 6 /HalftoneName (Dots) >> /HTP [1 1] >> >> \
                    /XObject << /Photo 5 0 R >> /Shading << /Blend << /ShadingType 2 /ColorSpace /DeviceCMYK \
                    /Coords [0 0 400 0] /Function << /FunctionType 2 /Domain [0 1] /N 1 /C0 [0 1 0 0] /C1 [0 1 0 0] >> >> >>",
        objects: &[&image("/ColorSpace /DeviceCMYK", "00ff000000ff0000>")],
        ..OwnPage::default()
    };
    let pdf = inserted(INGRAM, &own.file()).unwrap();
    let (all, picture) = (spelled_out(&pdf), Picture::of(&pdf, 1, 1.0));
    assert!(["DeviceCMYK", " k\n", "Halftone", "/HT"].iter().all(|gone| !all.contains(gone)), "{all}");
    assert_says(&all, "0.750 G");
    for square in 0..4 {
        assert!(
            (100..110).contains(&picture.tone([15.0 + 40.0 * f64::from(square), 133.0])),
            "square {square}"
        );
    }
    assert_says(
        &spelled_out(&inserted(&format!("{INGRAM}\nink = 'color'"), &own.file()).unwrap()),
        "0 1 0 0 k",
    );
}
