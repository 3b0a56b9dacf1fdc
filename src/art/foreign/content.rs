//! Writing a content stream again, without what does not print and with only the resources that it uses.

use lopdf::{Dictionary, Object};

use super::colors::{CMYK, RGB, plain_space};
use super::inspection::is_embedded;
use super::operations::{Operations, PdfOperation};
use super::resources::{Copier, ResourceKind};
use super::value::Value;
use crate::diagnostic::Result;

/// The mode in which text is not painted, as over a scan.
const INVISIBLE_TEXT: i64 = 3;

/// What `q` saves and `Q` restores.
#[derive(Clone, Copy, Default)]
struct State<'c> {
    /// The font is set only when text is shown in it, since many programs choose one that they never use.
    font: Option<PdfOperation<'c>>,
    is_font_set: bool,
    is_text_invisible: bool,
    /// For fills and for strokes, whether the colour space is one that is not converted.
    keeps_space: [bool; 2],
}

/// A marked part of the content that has begun.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Kept,
    Layer,
    HiddenLayer,
}

pub struct Rewriter<'r, 'a, 'c> {
    copier: &'r mut Copier<'a>,
    resources: Value<'a>,
    used: &'r mut Dictionary,
    out: Vec<u8>,
    state: State<'c>,
    saved: Vec<State<'c>>,
    marks: Vec<Mark>,
    hidden_layers: usize,
    inherits_font: bool,
}

pub struct Rewritten {
    pub content: Vec<u8>,
    /// Whether it shows text in the font of whatever draws it.
    pub inherits_font: bool,
}

/// Adds to `used` what the new content needs of `resources`.
pub fn rewrite<'a>(
    copier: &mut Copier<'a>,
    content: &[u8],
    resources: Value<'a>,
    used: &mut Dictionary,
) -> Result<Rewritten> {
    let mut writer = Rewriter {
        copier,
        resources,
        used,
        out: Vec::with_capacity(content.len()),
        state: State::default(),
        saved: Vec::new(),
        marks: Vec::new(),
        hidden_layers: 0,
        inherits_font: false,
    };
    let mut operations = Operations::of(content);
    while let Some(operation) = operations.next() {
        writer.follow(operation, &operations)?;
    }
    while !writer.marks.is_empty() {
        writer.end_mark();
    }
    writer.out.extend(b"Q\n".repeat(writer.saved.len()));
    Ok(Rewritten { content: writer.out, inherits_font: writer.inherits_font })
}

/// The resource that an operation names, which is always its last name.
fn name_in(operation: PdfOperation) -> Vec<u8> {
    operation.operands().iter().rev().find_map(|operand| operand.as_name().ok()).unwrap_or_default().to_vec()
}

impl<'c> Rewriter<'_, '_, 'c> {
    fn write(&mut self, operation: impl AsRef<[u8]>) {
        self.out.extend(operation.as_ref());
        self.out.push(b'\n');
    }

    /// Writes an operation that names a resource, and keeps that.
    fn write_with(&mut self, kind: ResourceKind, operation: PdfOperation) -> Result<()> {
        self.copier.keep(kind, &name_in(operation), self.resources, self.used)?;
        self.write(operation.whole);
        Ok(())
    }

    /// A hidden layer paints nothing, but its changes to the state last.
    fn follow(&mut self, operation: PdfOperation<'c>, rest: &Operations) -> Result<()> {
        let is_hidden = self.hidden_layers > 0;
        match operation.operator {
            b"q" => {
                self.saved.push(self.state);
                self.write("q");
            }
            b"Q" => {
                if let Some(state) = self.saved.pop() {
                    self.state = state;
                    self.write("Q");
                }
            }
            b"BMC" | b"BDC" => self.begin_mark(operation)?,
            b"EMC" => self.end_mark(),
            // No viewer runs PostScript, and PDF/X-1a forbids it.
            b"MP" | b"DP" | b"PS" => {}
            b"S" | b"s" | b"f" | b"F" | b"f*" | b"B" | b"B*" | b"b" | b"b*" if is_hidden => self.write("n"),
            b"Do" | b"sh" | b"BI" if is_hidden => {}
            b"Do" => self.draw_object(operation)?,
            b"sh" => self.write_with(ResourceKind::Shading, operation)?,
            b"gs" => self.write_with(ResourceKind::State, operation)?,
            b"BI" => match self.copier.inline_image(operation, self.resources, self.used)? {
                Some(name) => self.write(format!("/{name} Do")),
                None => self.write(operation.whole),
            },
            b"Tf" => (self.state.font, self.state.is_font_set) = (Some(operation), false),
            b"Tr" => {
                self.state.is_text_invisible = operation.operands() == [Object::Integer(INVISIBLE_TEXT)];
                self.write(operation.whole);
            }
            _ if operation.shows_text() => self.show_text(operation, rest)?,
            b"cs" | b"CS" => self.choose_space(operation)?,
            b"rg" | b"RG" | b"k" | b"K" | b"sc" | b"SC" | b"scn" | b"SCN" => self.choose_color(operation)?,
            _ => self.write(operation.whole),
        }
        Ok(())
    }

    fn begin_mark(&mut self, operation: PdfOperation) -> Result<()> {
        let mark = match &operation.operands()[..] {
            [Object::Name(tag), layer] if tag == b"OC" => {
                let layer = self.resources.get("Properties").get(layer.as_name().unwrap_or_default());
                if self.copier.layers.prints(layer) { Mark::Layer } else { Mark::HiddenLayer }
            }
            // Its description, such as the text that it stands for, would outlive what it describes.
            _ if self.hidden_layers > 0 => Mark::Layer,
            [_, Object::Name(_)] => {
                self.write_with(ResourceKind::Properties, operation).map(|()| Mark::Kept)?
            }
            _ => {
                self.write(operation.whole);
                Mark::Kept
            }
        };
        self.hidden_layers += usize::from(mark == Mark::HiddenLayer);
        self.marks.push(mark);
        Ok(())
    }

    fn end_mark(&mut self) {
        match self.marks.pop() {
            Some(Mark::Kept) => self.write("EMC"),
            Some(Mark::HiddenLayer) => self.hidden_layers -= 1,
            Some(Mark::Layer) | None => {}
        }
    }

    fn draw_object(&mut self, operation: PdfOperation) -> Result<()> {
        let name = name_in(operation);
        let object = self.resources.get("XObject").get(&name);
        if object.exists() && self.copier.layers.prints(object.get("OC")) {
            if self.copier.keep(ResourceKind::Object, &name, self.resources, self.used)? {
                self.set_font()?;
            }
            self.write(operation.whole);
        }
        Ok(())
    }

    fn set_font(&mut self) -> Result<()> {
        match self.state.font {
            Some(font) if !self.state.is_font_set => self.write_with(ResourceKind::Font, font)?,
            Some(_) => {}
            None => self.inherits_font = true,
        }
        self.state.is_font_set = true;
        Ok(())
    }

    fn show_text(&mut self, operation: PdfOperation, rest: &Operations) -> Result<()> {
        let is_hidden = self.hidden_layers > 0;
        let lacks_font = || {
            self.state.font.is_some_and(|font| !is_embedded(self.resources.get("Font").get(name_in(font))))
        };
        let shows_nothing =
            is_hidden || ((self.state.is_text_invisible || is_blank(operation)) && lacks_font());
        if shows_nothing && !line_goes_on(rest.clone()) {
            // These two also start a new line.
            if matches!(operation.operator, b"'" | b"\"") {
                self.write("T*");
            }
            return Ok(());
        }
        self.set_font()?;
        // Text that follows on the line needs the room that this takes.
        if is_hidden && !self.state.is_text_invisible {
            self.write([b"3 Tr\n", operation.whole, b"\n0 Tr"].concat());
        } else {
            self.write(operation.whole);
        }
        Ok(())
    }

    fn choose_space(&mut self, operation: PdfOperation) -> Result<()> {
        let (name, is_stroke) = (name_in(operation), operation.operator == b"CS");
        let space = self.resources.get("ColorSpace").get(&name);
        let plain = [RGB, CMYK].into_iter().find(|plain| name == plain.as_bytes()).or(plain_space(space));
        let inks =
            self.copier.needs.inks.filter(|inks| plain.and_then(|plain| inks.replaces(plain)).is_some());
        self.state.keeps_space[usize::from(is_stroke)] = inks.is_none();
        // Choosing a space also chooses black.
        match inks.and_then(|inks| inks.operation(&[0.0; 3], is_stroke)) {
            Some(black) => self.write(black),
            None => self.write_with(ResourceKind::ColorSpace, operation)?,
        }
        Ok(())
    }

    fn choose_color(&mut self, operation: PdfOperation) -> Result<()> {
        let is_stroke = operation.operator[0].is_ascii_uppercase();
        let keeps_space = &mut self.state.keeps_space[usize::from(is_stroke)];
        *keeps_space &= !matches!(operation.operator, b"rg" | b"RG" | b"k" | b"K");
        let inks = self.copier.needs.inks.filter(|_| !*keeps_space);
        let operands = Object::Array(operation.operands());
        match inks.and_then(|inks| inks.operation(&self.resources.with(&operands).all_numbers()?, is_stroke))
        {
            Some(converted) => self.write(converted),
            None => self.write_with(ResourceKind::Pattern, operation)?,
        }
        Ok(())
    }
}

fn is_blank(operation: PdfOperation) -> bool {
    let operands = operation.operands();
    let parts = operands
        .iter()
        .flat_map(|operand| operand.as_array().map_or(std::slice::from_ref(operand), Vec::as_slice));
    parts.filter_map(|part| part.as_str().ok()).flatten().all(|&code| code == b' ')
}

/// Whether more text is shown from where the last has ended.
fn line_goes_on(mut rest: Operations) -> bool {
    let moves = |next: &PdfOperation| matches!(next.operator, b"ET" | b"Td" | b"TD" | b"Tm" | b"T*");
    rest.find(|next| next.shows_text() || moves(next))
        .is_some_and(|next| matches!(next.operator, b"Tj" | b"TJ"))
}
