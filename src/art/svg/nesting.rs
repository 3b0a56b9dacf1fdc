//! How deep an SVG goes. Its parser and its renderer call themselves at each level, so a file that is too deep would
//! use up the stack, which ends the whole program. These checks do not call themselves.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::Event;
use usvg::roxmltree::{Document, Node};

use crate::basics::limits;
use crate::diagnostic::Result;

/// Several times what the deepest file needs. Only the part that is used takes memory.
const STACK_BYTES: usize = 64 << 20;

/// All work on an author's SVG goes through this, since the calling thread's stack may be of any size.
pub fn on_deep_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    if cfg!(target_family = "wasm") {
        return work();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let thread = thread.map_err(|cause| {
            error!(
                "no-room-for-svg",
                "there is no room to read the SVG ({cause})", "close other programs", cause
            )
        })?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn within_limit(depth: usize) -> Result<()> {
    if depth <= limits::SVG_DEPTH {
        return Ok(());
    }
    Err(error!(
        "svg-too-deep",
        "the SVG's groups lie in each other over the limit of {most} deep",
        "ungroup it in your drawing program, or save it as a PNG",
        most = limits::SVG_DEPTH
    ))
}

/// Before it is parsed. A fault in the XML is left for the parser to name.
pub fn check_text(text: &str) -> Result<()> {
    let (mut reader, mut depth) = (Reader::from_str(text), 0);
    reader.config_mut().allow_dangling_amp = true;
    loop {
        let start = reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = usize::saturating_sub(depth, 1),
            // An entity may stand for elements, and be used at any depth.
            Ok(Event::DocType(_)) => {
                depth += text
                    .get(start..reader.buffer_position() as usize)
                    .map_or(0, |own| own.matches("</").count());
            }
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
        within_limit(depth)?;
    }
}

/// The ids in each `url(#id)`.
fn linked_ids(value: &str) -> impl Iterator<Item = &str> {
    let links = value.split("url(").skip(1).filter_map(|rest| rest.split(')').next());
    links.map(|link| link.trim_matches([' ', '"', '\'', '#']))
}

/// The ids that the style sheets link to, by the class or id that ends each selector.
fn links_of_styles<'a>(document: &'a Document) -> HashMap<&'a str, Vec<&'a str>> {
    let sheets = document.descendants().filter(|node| node.tag_name().name() == "style");
    let rules = sheets.filter_map(|sheet| sheet.text()).flat_map(|sheet| sheet.split('}'));
    let mut links: HashMap<&str, Vec<&str>> = HashMap::new();
    for (selectors, style) in rules.filter_map(|rule| rule.split_once('{')) {
        for name in selectors.split(',').filter_map(|selector| selector.trim().rsplit(['.', '#']).next()) {
            links.entry(name).or_default().extend(linked_ids(style));
        }
    }
    links
}

/// A copy, clip, mask, pattern or marker is drawn within whatever uses it, so a chain of them is as deep as groups.
pub fn check_references(document: &Document) -> Result<()> {
    let by_id: HashMap<&str, Node> =
        document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let styled = links_of_styles(document);
    let inner = |node| {
        let mut ids: Vec<&str> = Vec::new();
        for attribute in Node::attributes(&node) {
            let value = attribute.value();
            match attribute.name() {
                "href" if node.tag_name().name() != "a" => ids.extend(value.trim().strip_prefix('#')),
                "class" | "id" => ids.extend(value.split(' ').filter_map(|name| styled.get(name)).flatten()),
                _ => ids.extend(linked_ids(value)),
            }
        }
        let linked = ids.into_iter().filter_map(|id| by_id.get(id).copied());
        node.children().filter(Node::is_element).chain(linked).collect::<Vec<_>>().into_iter()
    };

    // The levels from each element down. One that is still being walked has none, which cuts a circle short.
    let root = document.root_element();
    let mut heights = HashMap::from([(root.id(), 0)]);
    let mut path = vec![(root, inner(root), 0)];
    while let Some((node, rest, tallest)) = path.last_mut() {
        let height = match rest.next() {
            Some(next) if let Some(&known) = heights.get(&next.id()) => known,
            Some(next) => {
                heights.insert(next.id(), 0);
                path.push((next, inner(next), 0));
                0
            }
            None => {
                let height = *tallest + 1;
                heights.insert(node.id(), height);
                path.pop();
                height
            }
        };
        within_limit(path.len() + height)?;
        if let Some((_, _, tallest)) = path.last_mut() {
            *tallest = height.max(*tallest);
        }
    }
    Ok(())
}
