//! A title as a poster sets it: one word as large as the room allows, and the rest stacked above and below it.

use std::ops::Range;

use super::designer::{Designer, Poster};
use super::lettering::{Finish, stack, tight};
use crate::basics::color::Color;
use crate::basics::geom::{Size, point, size};
use crate::diagnostic::Result;
use crate::layout::text::{Align, Block, Type, at_line_end, unbreakable_pieces};
use crate::plan::find_words;

/// The words before the big one, and those after it, each take up to so many lines.
const MOST_LINES: usize = 4;
/// Lines are measured at this size.
const TRIAL_SIZE: f32 = 100.0;
/// Between lines, in ems of the smaller ones.
const LINE_GAP: f32 = 0.2;
const GAP_OF_CAPITALS: f32 = 0.14;
/// The larger this is, the less one more line counts against an arrangement.
const LINE_COST: f32 = 8.0;

pub struct Headline<'a> {
    pub poster: &'a Poster,
    pub big_color: Color,
    pub color: Color,
    pub finish: Finish,
    /// The most that the other words' size may be of the big word's.
    pub others: f32,
    /// The largest size, in points on a Letter cover.
    pub largest: f32,
}

/// A line, and its ink's size in ems.
#[derive(Clone)]
struct Line {
    text: String,
    extent: Size,
    is_big: bool,
}

/// Which of a title's words is set largest.
pub fn big_word(designer: &Designer, title: &str) -> Range<usize> {
    let given = designer.cover.big_word.as_deref().and_then(|word| find_words(title, word));
    given.unwrap_or_else(|| {
        let words: Vec<String> = title.split_whitespace().map(str::to_lowercase).collect();
        // A number further on is more often an age or a volume than a count.
        let count = words.first().filter(|word| is_number(word)).map(|_| 0);
        let mazes = words.iter().position(|word| designer.styles.plan.labels.names_mazes(word));
        let longest = (0..words.len()).max_by_key(|&place| words[place].chars().count());
        let place = count.or(mazes).or(longest).unwrap_or(0);
        place..place + 1
    })
}

pub fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
}

impl Headline<'_> {
    /// The book's title within `room`, in plain lines if it is too long for a poster.
    pub fn title(&self, designer: &Designer, room: Size) -> Result<Block> {
        let plan = designer.styles.plan;
        self.set(designer, &plan.title, big_word(designer, &plan.title), room).map(Ok).unwrap_or_else(|| {
            let style = designer.sized(&self.poster.face, 40.0).colored(self.color);
            let plain = self.finish.apply(style.fitted(&plan.title, room, Align::Center));
            plain.within(room, "the front cover", || plan.at("title"))
        })
    }

    /// `None` if some line would be smaller than the printer allows.
    pub fn set(&self, designer: &Designer, text: &str, big: Range<usize>, room: Size) -> Option<Block> {
        let style = Type { size: TRIAL_SIZE, ..designer.sized(&self.poster.face, 0.0) };
        let text = self.poster.cased(text);
        let words: Vec<&str> = text.split_whitespace().collect();
        let big_line = self.line(style, words.get(big.clone())?.join(" "), true);
        let [before, after] =
            [&words[..big.start], &words[big.end..]].map(|words| self.ways_to_break(style, words));
        let arrangements = before.iter().flat_map(|before| {
            after.iter().map(|after| [before.as_slice(), std::slice::from_ref(&big_line), after].concat())
        });
        let sized =
            arrangements.map(|lines| (self.sizes(&lines, room, self.largest * designer.scale), lines));
        let ([big_size, small_size], lines) = sized.max_by(|a, b| impact(a).total_cmp(&impact(b)))?;
        if big_size.min(small_size) < style.least {
            return None;
        }
        let set = |line: &Line| {
            let (size, color) =
                if line.is_big { (big_size, self.big_color) } else { (small_size, self.color) };
            let reach = self.finish.reach() * size;
            let ink = tight(Type { size, color, ..style }.line(&line.text));
            let mut block = Block { size: size_of_line(line, size), ..Block::default() };
            ink.put(&mut block.frame, point(reach, reach));
            block
        };
        Some(self.finish.apply(stack(lines.iter().map(set), self.gap() * small_size)))
    }

    /// Outlines may run into each other.
    fn gap(&self) -> f32 {
        let usual = if self.poster.has_capitals { GAP_OF_CAPITALS } else { LINE_GAP };
        usual - 2.0 * self.finish.outline.map_or(0.0, |(_, width)| width)
    }

    fn line(&self, style: Type, text: String, is_big: bool) -> Line {
        let (ink, around) = (tight(style.line(&text)).size, 2.0 * self.finish.reach());
        let extent = size(ink.width / TRIAL_SIZE + around, ink.height / TRIAL_SIZE + around);
        Line { text, extent, is_big }
    }

    /// The words in one line, in two even ones, and so on.
    fn ways_to_break(&self, style: Type, words: &[&str]) -> Vec<Vec<Line>> {
        let text = words.join(" ");
        let pieces: Vec<&str> = unbreakable_pieces(&text).map(|(piece, _)| piece).collect();
        let widths: Vec<f32> = pieces.iter().map(|piece| style.width(piece)).collect();
        let broken = |count: usize| {
            let lines = even_lines(&widths, count).into_iter();
            lines.map(|range| self.line(style, at_line_end(&pieces[range].concat()), false)).collect()
        };
        (1..=pieces.len().clamp(1, MOST_LINES)).map(broken).collect()
    }

    /// The size of the big word and that of the others.
    fn sizes(&self, lines: &[Line], room: Size, largest: f32) -> [f32; 2] {
        let filling = |is_big: bool| {
            let own = lines.iter().filter(|line| line.is_big == is_big);
            own.map(|line| room.width / line.extent.width.max(0.01)).fold(largest, f32::min)
        };
        // Beside a long word, which cannot be large, the others need not be much smaller.
        let (big, others) = (filling(true), filling(false));
        let small = others.min((self.others * big).max(big.min(0.2 * largest)));
        let inks: f32 =
            lines.iter().map(|line| line.extent.height * if line.is_big { big } else { small }).sum();
        let height = inks + self.gap() * small * (lines.len() - 1) as f32;
        [big, small].map(|size| 0.999 * size * (room.height / height.max(0.01)).min(1.0))
    }
}

fn size_of_line(line: &Line, points: f32) -> Size {
    size(line.extent.width * points, line.extent.height * points)
}

/// The big word counts for more than the others, and a further line has to earn its place.
fn impact(([big, small], lines): &([f32; 2], Vec<Line>)) -> f32 {
    big * big.sqrt() * small / (LINE_COST + lines.len() as f32)
}

/// Splits words of these widths into at most `count` lines, the widest as narrow as can be.
fn even_lines(widths: &[f32], count: usize) -> Vec<Range<usize>> {
    let filled = |limit: f32| {
        let (mut lines, mut used): (Vec<Range<usize>>, f32) = (Vec::new(), 0.0);
        for (place, width) in widths.iter().enumerate() {
            used += width;
            match lines.last_mut().filter(|_| used <= limit) {
                Some(line) => line.end = place + 1,
                None => {
                    lines.push(place..place + 1);
                    used = *width;
                }
            }
        }
        lines
    };
    let (mut too_narrow, mut enough) = (0.0, widths.iter().sum::<f32>() + 1.0);
    for _ in 0..12 {
        let limit = f32::midpoint(too_narrow, enough);
        if filled(limit).len() <= count { enough = limit } else { too_narrow = limit }
    }
    filled(enough)
}
