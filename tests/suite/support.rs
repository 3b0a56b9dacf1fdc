//! Building books, and reading back what was written.

use std::path::Path;
use std::process::{Command, Output};

use hayro::hayro_syntax::Pdf;
use mazepress::{Book, Error, Severity, Spec};
use serde::Deserialize;
use tempfile::TempDir;

#[derive(Deserialize)]
pub struct Manifest {
    pub pages: usize,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Puzzle {
    pub spread: bool,
    pub number: usize,
    pub page: usize,
    pub pupil: Option<String>,
    pub id: String,
    pub grid: String,
    pub kind: String,
    pub algorithm: String,
    pub doors: String,
    pub mask: Option<String>,
    pub outline: Option<String>,
    pub drawing: Option<String>,
    pub scene: Option<String>,
    pub rule: Option<String>,
    pub gates: Option<Vec<[f64; 4]>>,
    pub columns: usize,
    pub rows: usize,
    pub level: f64,
    pub target: Option<f64>,
    #[serde(rename = "box")]
    pub area: [f64; 4],
    pub cells: Vec<[f64; 2]>,
    pub passages: Vec<[usize; 2]>,
    pub tunnels: Vec<[usize; 3]>,
    pub rim: Vec<usize>,
    pub entrance: Door,
    pub exit: Door,
    pub solution: Vec<usize>,
    pub answer: Option<Answer>,
    pub stats: std::collections::HashMap<String, usize>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Door {
    pub cell: usize,
    pub gap: Option<[f64; 2]>,
    pub gate: Option<[f64; 4]>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Answer {
    pub page: usize,
    #[serde(rename = "box")]
    pub area: [f64; 4],
    pub style: String,
    pub file: Option<String>,
}

/// A spec with a title and a seed; `rest` goes on at the top level. It has the newest format, as a new book does,
/// unless `rest` names one.
pub fn spec(rest: &str) -> String {
    match rest.lines().any(|line| line.starts_with("format")) {
        true => spec_without_format(rest),
        false => format!("title = 'Test'\nseed = 1\nformat = {}\n{rest}", Spec::NEWEST_FORMAT),
    }
}

pub fn spec_without_format(rest: &str) -> String {
    format!("title = 'Test'\nseed = 1\n{rest}")
}

/// Keys are separated by `;`.
pub fn section(keys: &str) -> String {
    format!("\n[[section]]\n{}\n", keys.replace(';', "\n"))
}

pub fn try_build_in(folder: &Path, text: &str) -> Result<Book, Error> {
    Book::build(&Spec::parse(text, folder)?)
}

#[track_caller]
pub fn build_in(folder: &Path, text: &str) -> Book {
    try_build_in(folder, text).unwrap_or_else(|error| panic!("{error}\n--- in ---\n{text}"))
}

#[track_caller]
pub fn build(text: &str) -> Book {
    build_in(Path::new("."), text)
}

/// The error of a spec that must fail. Every error must come with a fix.
#[track_caller]
pub fn refusal_in(folder: &Path, text: &str) -> String {
    let Err(error) = try_build_in(folder, text) else { panic!("this was built:\n{text}") };
    assert!(error.diagnostics().iter().all(|found| found.hint().is_some()), "no fix in: {error}");
    error.to_string()
}

#[track_caller]
pub fn refusal(text: &str) -> String {
    refusal_in(Path::new("."), text)
}

#[track_caller]
pub fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "wanted {expected:?} in:\n{text}");
}

pub fn manifest(book: &Book) -> Manifest {
    serde_json::from_str(&book.manifest("key.pdf")).unwrap()
}

/// The mazes of a book with one section.
#[track_caller]
pub fn mazes(keys: &str) -> Vec<Puzzle> {
    manifest(&build(&spec(&section(keys)))).puzzles
}

pub fn ids(book: &Book) -> Vec<String> {
    manifest(book).puzzles.into_iter().map(|puzzle| puzzle.id).collect()
}

pub fn remarks(book: &Book, severity: Severity) -> String {
    book.remarks()
        .iter()
        .filter(|remark| remark.severity() == severity)
        .map(|remark| format!("{remark}\n"))
        .collect()
}

pub fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, data)| std::fs::write(folder.path().join(name), data).unwrap());
    folder
}

pub fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazepress"));
    command.args(arguments.split(' ')).current_dir(folder).env_remove("SOURCE_DATE_EPOCH");
    command
}

/// Standard output and then standard error, after checking the exit status.
#[track_caller]
pub fn run(folder: &Path, arguments: &str, status: i32) -> String {
    let Output { status: found, stdout, stderr } = command(folder, arguments).output().unwrap();
    let text = String::from_utf8([stdout, stderr].concat()).unwrap();
    assert_eq!(found.code(), Some(status), "mazepress {arguments}: {text}");
    text
}

/// Strictly, since a reader would otherwise mend a wrong index without a word.
pub fn open(pdf: &[u8]) -> lopdf::Document {
    let strictly = lopdf::LoadOptions { strict: true, ..Default::default() };
    lopdf::Document::load_mem_with_options(pdf, strictly).unwrap()
}

/// Turns round each stretch of Hebrew or Arabic, which a page holds from left to right.
fn as_read(shown: &str) -> String {
    let runs_leftward = |letter: &char| matches!(letter, '\u{590}'..='\u{6ff}');
    let mut letters: Vec<char> = shown.chars().collect();
    for stretch in letters.split_mut(|letter| !runs_leftward(letter) && *letter != ' ') {
        if let Some((first, last)) =
            stretch.iter().position(runs_leftward).zip(stretch.iter().rposition(runs_leftward))
        {
            stretch[first..=last].reverse();
        }
    }
    letters.into_iter().collect()
}

/// Each page's text, with single spaces.
pub fn page_texts(pdf: &[u8]) -> Vec<String> {
    let document = open(pdf);
    let text = |id: lopdf::ObjectId| {
        let fonts = document.get_page_fonts(id).unwrap();
        let (mut font, mut runs) = (Vec::new(), Vec::new());
        for operation in document.get_and_decode_page_content(id).unwrap().operations {
            match operation.operator.as_str() {
                "Tf" => font = operation.operands[0].as_name().unwrap().to_vec(),
                "TJ" => {
                    let parts = operation.operands[0]
                        .as_array()
                        .unwrap()
                        .iter()
                        .filter_map(|part| part.as_str().ok());
                    let encoding = fonts[&font].get_font_encoding(&document).unwrap();
                    runs.push(
                        lopdf::Document::decode_text(&encoding, &parts.collect::<Vec<_>>().concat()).unwrap(),
                    );
                }
                _ => {}
            }
        }
        as_read(&runs.join(" ").split_whitespace().collect::<Vec<_>>().join(" "))
    };
    document.page_iter().map(text).collect()
}

pub fn page_box(document: &lopdf::Document, page: usize, name: &str) -> [f32; 4] {
    let entries = document.get_dictionary(document.page_iter().nth(page - 1).unwrap()).unwrap();
    let edges = entries.get(name.as_bytes()).unwrap().as_array().unwrap();
    [0, 1, 2, 3].map(|edge| edges[edge].as_float().unwrap())
}

/// A page in grey, as hayro renders it.
pub struct Picture {
    pub width: usize,
    pub tones: Vec<u8>,
    colored: Vec<bool>,
    pub zoom: f64,
}

impl Picture {
    pub fn of(pdf: &[u8], page: usize, zoom: f32) -> Self {
        let pdf = Pdf::new(pdf.to_vec()).unwrap();
        let bg_color = hayro::vello_cpu::color::palette::css::WHITE;
        let settings = hayro::PixmapSettings { x_scale: zoom, y_scale: zoom, bg_color };
        let pixmap = hayro::render(
            &pdf.pages()[page - 1],
            &hayro::RenderCache::new(),
            &Default::default(),
            &Default::default(),
            &settings,
        );
        let tones = pixmap.data_as_u8_slice().chunks(4).map(|pixel| pixel[1]).collect();
        let colored = pixmap
            .data_as_u8_slice()
            .chunks(4)
            .map(|pixel| pixel[0].abs_diff(pixel[2]) > 40 || pixel[1].abs_diff(pixel[2]) > 40)
            .collect();
        Self { width: pixmap.width().into(), tones, colored, zoom: zoom.into() }
    }

    fn pixel(&self, [x, y]: [f64; 2]) -> usize {
        (y * self.zoom) as usize * self.width + (x * self.zoom) as usize
    }

    pub fn tone(&self, at: [f64; 2]) -> u8 {
        self.tones[self.pixel(at)]
    }

    pub fn is_colored(&self, at: [f64; 2]) -> bool {
        self.colored[self.pixel(at)]
    }

    pub fn is_inked_between(&self, from: [f64; 2], to: [f64; 2]) -> bool {
        (0..=200)
            .map(|step| f64::from(step) / 200.0)
            .any(|share| self.tone([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)) < 200)
    }

    /// With all that is paler than a middle grey turned white.
    pub fn without_greys(mut self) -> Self {
        self.tones.iter_mut().filter(|tone| **tone > 160).for_each(|tone| *tone = u8::MAX);
        self
    }

    /// The left, top, right and bottom of all ink, in points.
    pub fn ink_bounds(&self) -> Option<[f64; 4]> {
        let inked = self.tones.iter().enumerate().filter(|(_, tone)| **tone < 250);
        let edges = inked.map(|(index, _)| {
            [index % self.width, index / self.width, index % self.width + 1, index / self.width + 1]
        });
        let all = edges.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
        all.map(|edges| edges.map(|edge| edge as f64 / self.zoom))
    }
}

pub fn png(
    width: u32,
    height: u32,
    color: png::ColorType,
    depth: png::BitDepth,
    pixel: impl Fn(u32, u32) -> Vec<u8>,
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == png::ColorType::Indexed {
        encoder.set_palette(vec![255, 255, 255, 10, 20, 90]);
    }
    let pixels: Vec<u8> = (0..width * height).flat_map(|index| pixel(index % width, index / width)).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

/// Hands `build` the files again and again, each time with a few bytes changed by the next seed. It must return, and says
/// whether the file was taken. `MUTATIONS=20000` tries more than `usual`.
pub fn survives_mutation(files: &[Vec<u8>], usual: u64, build: impl Fn(&[u8]) -> bool + Sync) {
    use rand_chacha::rand_core::{Rng, SeedableRng};
    use rayon::prelude::*;

    let count = std::env::var("MUTATIONS").map_or(usual, |count| count.parse().unwrap());
    let attempt = |seed: u64| {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let mut below = |limit: usize| (random.next_u64() % limit as u64) as usize;
        let mut file = files[below(files.len())].clone();
        for _ in 0..1 + below(2 + file.len() / 1000) {
            let (at, other) = (below(file.len()), below(file.len()));
            file[at] =
                [0, 0x7f, 0x80, 0xff, b'0' + below(10) as u8, below(256) as u8, file[at] ^ 1, file[other]]
                    [below(8)];
        }
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| build(&file))).map_err(|_| seed)
    };
    let outcomes: Vec<Result<bool, u64>> = (0..count).into_par_iter().map(attempt).collect();
    let panics: Vec<u64> = outcomes.iter().filter_map(|outcome| outcome.err()).collect();
    assert!(panics.is_empty(), "these seeds panic: {panics:?}");
    assert!(outcomes.contains(&Ok(true)) && outcomes.contains(&Ok(false)));
}

/// The PDF of a spec whose files are in memory.
pub fn pdf_with_files(text: &str, others: &[(&str, &[u8])]) -> Result<Vec<u8>, String> {
    let mut files = mazepress::MemoryFiles::new();
    files.insert("book.toml", text.as_bytes());
    others.iter().for_each(|(name, data)| files.insert(name, *data));
    let spec = Spec::load_from(std::sync::Arc::new(files), "book.toml");
    spec.and_then(|spec| Book::build(&spec)?.pdf()).map_err(|error| error.to_string())
}
