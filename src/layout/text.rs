//! Setting text: measuring, wrapping and shrinking, so that nothing overlaps and nothing is cut.

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use crate::basics::color::Color;
use crate::basics::geom::{Point, Rect, Size, Transform, point, rect, size};
use crate::diagnostic::{Location, Result};
use crate::font::{Line, Typeface, direction_mark, is_right_to_left};
use crate::frame::{ASCENT, Content, DESCENT, Frame};

const SHRINK: f32 = 0.94;
/// In bytes, with its full stop. "Mr." and "St." count too.
const LONGEST_INITIAL: usize = 3;
const LEAST_BALANCE: f32 = 0.4;
const SOFT_HYPHEN: char = '\u{ad}';

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    /// Where something starts that has `slack` of room to spare.
    pub fn offset(self, slack: f32) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => slack / 2.0,
            Self::Right => slack,
        }
    }
}

/// Something drawn with its top left corner at the origin.
#[derive(Clone, Default)]
pub struct Block {
    pub frame: Frame,
    pub size: Size,
}

impl Block {
    pub fn gap(height: f32) -> Self {
        Self { size: size(0.0, height), ..Self::default() }
    }

    fn fits(&self, room: Size) -> bool {
        self.size.width <= room.width && self.size.height <= room.height
    }

    /// Fails if the words of `page` need more than `room`.
    pub fn within(self, room: Size, page: &str, location: impl FnOnce() -> Option<Location>) -> Result<Self> {
        if self.fits(room) {
            return Ok(self);
        }
        let cause = error!(
            "text-does-not-fit",
            "the text of {page} does not fit, even in the layout's smallest type",
            "shorten it, or use a larger page",
            page
        );
        Err(cause.at(location()))
    }

    pub fn put(self, frame: &mut Frame, at: Point) {
        frame.append(self.frame, at.translation());
    }

    pub fn put_centered(self, frame: &mut Frame, center: Point) {
        let corner = center - point(self.size.width, self.size.height) * 0.5;
        self.put(frame, corner);
    }

    /// One under the other.
    pub fn column(blocks: impl IntoIterator<Item = Block>, align: Align) -> Self {
        let blocks: Vec<Block> = blocks.into_iter().collect();
        let mut column = Self::default();
        column.size.width = blocks.iter().map(|block| block.size.width).fold(0.0, f32::max);
        for block in blocks {
            let at = point(align.offset(column.size.width - block.size.width), column.size.height);
            column.size.height += block.size.height;
            block.put(&mut column.frame, at);
        }
        column
    }

    /// Side by side with `gap` between them, centred on one line.
    pub fn row(blocks: impl IntoIterator<Item = Block>, gap: f32) -> Self {
        let blocks: Vec<Block> = blocks.into_iter().filter(|block| block.size.width > 0.0).collect();
        let mut row = Self::gap(blocks.iter().map(|block| block.size.height).fold(0.0, f32::max));
        for block in blocks {
            let x = if row.size.width > 0.0 { row.size.width + gap } else { 0.0 };
            let at = point(x, (row.size.height - block.size.height) / 2.0);
            row.size.width = x + block.size.width;
            block.put(&mut row.frame, at);
        }
        row
    }

    /// At the two ends of a line, or one under the other if they do not both fit.
    pub fn apart(left: Block, right: Block, width: f32) -> Self {
        let slack = width - left.size.width - right.size.width;
        if slack < 6.0 && left.size.width > 0.0 && right.size.width > 0.0 {
            return Self::column([left, right], Align::Left);
        }
        let spacer = Self { size: size(slack, 0.0), ..Self::default() };
        Self::row([left, spacer, right], 0.0)
    }
}

/// The pieces between which Unicode lets a line break, each with the space after it, and whether it must break there.
pub fn unbreakable_pieces(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let mut start = 0;
    linebreaks(text).map(move |(end, kind)| {
        (&text[std::mem::replace(&mut start, end)..end], kind == BreakOpportunity::Mandatory)
    })
}

/// As it prints where a line ends after it.
pub fn at_line_end(text: &str) -> String {
    text.strip_suffix(SOFT_HYPHEN).map_or_else(|| text.trim_end().to_owned(), |start| format!("{start}-"))
}

/// The last of ever `narrower` settings that needs no more lines than the `widest`.
fn evened(widest: Vec<String>, narrower: impl Iterator<Item = Vec<String>>) -> Vec<String> {
    narrower.take_while(|lines| lines.len() == widest.len()).last().unwrap_or(widest)
}

#[derive(Clone, Copy)]
pub struct Type<'a> {
    pub face: &'a Typeface,
    pub size: f32,
    /// The size below which it never shrinks.
    pub least: f32,
    pub color: Color,
}

impl Type<'_> {
    pub fn scaled(self, factor: f32) -> Self {
        Self { size: (self.size * factor).max(self.least), ..self }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// What a line takes up, from the start of its baseline. An italic's tail or a tall accent adds to it.
    fn room(self, line: &Line) -> Rect {
        let ink = line.ink().transformed(Transform::from_scale(self.size, self.size));
        let usual = rect(0.0, -self.baseline(), line.width * self.size, self.leading());
        if usual.contains(ink) { usual } else { usual.union(ink) }
    }

    pub fn width(self, text: &str) -> f32 {
        self.room(&self.face.set(text)).width
    }

    /// A line whose block is only as tall as its ink.
    pub fn tight_line(self, text: &str) -> Block {
        let line = self.face.set(text);
        let ink = line.ink().transformed(Transform::from_scale(self.size, self.size));
        let (block, lift) = (self.line(text), self.room(&line).y - ink.y);
        Block {
            size: size(block.size.width, ink.height),
            frame: block.frame.transformed(point(0.0, lift).translation()),
        }
    }

    /// The distance between baselines. Large type is set tighter.
    pub fn leading(self) -> f32 {
        self.size * if self.size > 20.0 { 1.18 } else { 1.4 }
    }

    /// From the top of a line to its baseline.
    pub fn baseline(self) -> f32 {
        (self.leading() + (ASCENT - DESCENT) * self.size) / 2.0
    }

    /// One line, however long.
    pub fn line(self, text: &str) -> Block {
        let line = self.face.set(text);
        let room = self.room(&line);
        let (mut frame, mut x) = (Frame::default(), -room.x);
        for span in line.spans {
            let place = Transform::from_row(self.size, 0.0, 0.0, self.size, x, -room.y);
            x += span.width() * self.size;
            frame.push(Content::Text(span, self.color), place);
        }
        Block { frame, size: room.size() }
    }

    /// Breaks by Unicode's rules, and within a word only if it is longer than a line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut all = Vec::new();
        for paragraph in text.lines() {
            let mut lines = self.wrap_paragraph(paragraph, width);
            if let Some(mark) = direction_mark(paragraph) {
                lines.iter_mut().for_each(|line| line.insert(0, mark));
            }
            all.extend(lines);
        }
        all
    }

    fn wrap_paragraph(self, paragraph: &str, width: f32) -> Vec<String> {
        let words: Vec<&str> = paragraph.split([' ', '\t']).filter(|word| !word.is_empty()).collect();
        let fits = |line: &str| self.width(&at_line_end(line)) <= width;
        let (mut lines, mut line) = (Vec::new(), String::new());
        for (piece, ends_line) in unbreakable_pieces(&words.join(" ")) {
            if fits(&format!("{line}{piece}")) {
                line.push_str(piece);
            } else {
                lines.extend((!line.is_empty()).then(|| std::mem::take(&mut line)));
                // One that is longer than a line is cut between letters, each of which keeps its marks.
                for part in if fits(piece) { vec![piece] } else { piece.graphemes(true).collect() } {
                    if !line.is_empty() && !fits(&format!("{line}{part}")) {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push_str(part);
                }
            }
            lines.extend(ends_line.then(|| std::mem::take(&mut line)));
        }
        if lines.is_empty() { vec![line] } else { lines.iter().map(|line| at_line_end(line)).collect() }
    }

    /// The least width at which no word has to be cut.
    fn longest_word(self, text: &str) -> f32 {
        unbreakable_pieces(text).map(|(piece, _)| self.width(&at_line_end(piece))).fold(1.0, f32::max)
    }

    /// Two lines that break between sentences, if they fit and neither is much the shorter.
    fn by_sentences(self, text: &str, width: f32) -> Option<Vec<String>> {
        let halves = text.split_sentence_bound_indices().skip(1).map(|(start, _)| text.split_at(start));
        let mut settings =
            halves.map(|(first, second)| [self.wrap(first, width), self.wrap(second, width)].concat());
        settings.find(|lines| match &lines[..] {
            // An initial, as in "T. Rex", ends no sentence.
            [first, _] if first.rsplit(' ').next().is_some_and(|word| word.len() <= LONGEST_INITIAL) => false,
            [first, second] => {
                let [one, other] = [first, second].map(|line| self.width(line));
                one.min(other) >= LEAST_BALANCE * one.max(other)
            }
            _ => false,
        })
    }

    /// `Align::Left` is the side on which the lines start.
    pub fn paragraph(self, text: &str, width: f32, align: Align) -> Block {
        let mut lines = self.wrap(text, width);
        // Centred lines look best when they are whole sentences, or else about equally long.
        if let Some(sentences) =
            (align == Align::Center && lines.len() == 2).then(|| self.by_sentences(text, width)).flatten()
        {
            lines = sentences;
        } else if align == Align::Center && (2..6).contains(&lines.len()) {
            let longest_word = self.longest_word(text);
            let narrower = (1..12)
                .map(|step| width * (1.0 - 0.04 * step as f32))
                .take_while(|&width| width >= longest_word);
            lines = evened(lines, narrower.map(|width| self.wrap(text, width)));
        }
        let align = if align == Align::Left && is_right_to_left(text) { Align::Right } else { align };
        Block::column(lines.iter().map(|line| self.line(line)), align)
    }

    /// Centred lines of `parts` with dots between them, broken only between parts.
    pub fn balanced_list(self, parts: &[String], width: f32) -> Block {
        let lines = |width: f32| {
            parts.iter().fold(Vec::new(), |mut lines: Vec<String>, part| {
                match lines.last_mut().filter(|line| self.width(&format!("{line} · {part}")) <= width) {
                    Some(line) => *line = format!("{line} · {part}"),
                    None => lines.push(part.clone()),
                }
                lines
            })
        };
        let even = evened(lines(width), (1..6).map(|step| lines(width * (1.0 - 0.08 * step as f32))));
        Block::column(even.iter().map(|line| self.caption(line, width)), Align::Center)
    }

    /// One line if shrinking by up to a third makes it fit; otherwise wrapped.
    pub fn caption(self, text: &str, width: f32) -> Block {
        let line = self.line(text);
        if line.size.width <= width {
            return line;
        }
        self.scaled((0.999 * width / line.size.width).max(0.66)).paragraph(text, width, Align::Left)
    }

    /// Wrapped, at the largest size at which it fits `room` with every word whole; failing that, at its least.
    pub fn fitted(mut self, text: &str, room: Size, align: Align) -> Block {
        self = self.scaled((0.999 * room.width / self.longest_word(text)).clamp(0.4, 1.0));
        // Starting from the area that the text needs spares wrapping a long one at every size.
        self =
            self.scaled((room.width * room.height / (self.width(text) * self.size).max(1.0)).sqrt().min(1.0));
        loop {
            let block = self.paragraph(text, room.width, align);
            if block.fits(room) || self.size <= self.least {
                return block;
            }
            self = self.scaled(SHRINK);
        }
    }
}
