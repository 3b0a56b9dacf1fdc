//! Copying in the form that draws a page of another PDF, with all that it refers to.

use std::collections::HashMap;
use std::sync::Arc;

use lopdf::{Dictionary, Object, ObjectId, Stream};

use super::file::File;
use crate::diagnostic::Result;
use crate::frame::ForeignPage;

/// Remembers what has been copied, so that pages of one file share its fonts and pictures.
#[derive(Default)]
pub struct Importer {
    copied: HashMap<(usize, ObjectId), ObjectId>,
}

impl Importer {
    pub fn form(&mut self, into: &mut File, page: &ForeignPage) -> Result<Stream> {
        let source = &*page.document;
        let found = source.get_object(page.id).and_then(Object::as_stream).cloned();
        let mut form = found.unwrap_or_else(|_| Stream::new(Dictionary::new(), Vec::new()));
        let mut pending = Vec::new();
        form.dict.iter_mut().for_each(|(_, value)| self.renumber(value, page, into, &mut pending));
        while let Some((old, new)) = pending.pop() {
            let mut object = source.get_object(old).cloned().unwrap_or(Object::Null);
            self.renumber(&mut object, page, into, &mut pending);
            into.put(new, object)?;
        }
        Ok(form)
    }

    fn renumber(
        &mut self,
        object: &mut Object,
        page: &ForeignPage,
        into: &mut File,
        pending: &mut Vec<(ObjectId, ObjectId)>,
    ) {
        match object {
            Object::Reference(id) => {
                *id = *self.copied.entry((Arc::as_ptr(&page.document).addr(), *id)).or_insert_with(|| {
                    let new = into.new_id();
                    pending.push((*id, new));
                    new
                });
            }
            Object::Array(items) => {
                items.iter_mut().for_each(|item| self.renumber(item, page, into, pending))
            }
            Object::Dictionary(entries) | Object::Stream(Stream { dict: entries, .. }) => {
                entries.remove(b"Parent");
                entries.iter_mut().for_each(|(_, value)| self.renumber(value, page, into, pending));
            }
            _ => {}
        }
    }
}
