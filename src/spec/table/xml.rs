//! XML as a stream of steps, with names that have no prefix.

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::workbook::unreadable;
use crate::diagnostic::Result;

pub enum XmlEvent<'a> {
    /// An empty element is opened and closed like any other.
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    /// The last of this name, since LibreOffice adds its own `value-type` after the standard one.
    pub fn get(&self, name: &str) -> Option<String> {
        let mut all = self.0.attributes();
        let found = all
            .with_checks(false)
            .map_while(Result::ok)
            .filter(|found| found.key.local_name().as_ref() == name)
            .last()?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }

    pub fn is_on(&self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true"))
    }
}

pub fn walk(xml: &str, mut take: impl FnMut(XmlEvent) -> Result<()>) -> Result<()> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0_usize;
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(element) => {
                depth += 1;
                take(XmlEvent::Open(element.local_name().as_ref(), Attributes(&element)))?;
            }
            Event::End(element) => {
                depth = depth.saturating_sub(1);
                take(XmlEvent::Close(element.local_name().as_ref()))?;
            }
            Event::Text(text) => take(XmlEvent::Text(&text.xml10_content()))?,
            Event::CData(text) => take(XmlEvent::Text(&text.xml10_content()))?,
            Event::GeneralRef(name) => {
                take(XmlEvent::Text(&unescape(&format!("&{};", name.xml10_content())).map_err(unreadable)?))?;
            }
            // A part that is cut short would lose its last rows.
            Event::Eof => return if depth == 0 { Ok(()) } else { Err(unreadable(())) },
            _ => {}
        }
    }
}

/// What `read` makes of each element of this name.
pub fn each<T>(xml: &str, wanted: &str, read: impl Fn(&Attributes) -> Option<T>) -> Result<Vec<T>> {
    let mut found = Vec::new();
    walk(xml, |step| {
        if let XmlEvent::Open(name, attributes) = step
            && name == wanted
        {
            found.extend(read(&attributes));
        }
        Ok(())
    })?;
    Ok(found)
}
