//! The compact file of PDF 1.5, in two steps. lopdf can write one too, but only once every stream is ready, which
//! leaves the other threads idle for a tenth of a build.

use std::collections::BTreeMap;

use lopdf::content::{Content, Operation};
use lopdf::{Document, Object, ObjectStream, Stream};

use super::graphics::deflated;

const OBJECTS_PER_STREAM: usize = 1000;
/// The bytes of a cross-reference: its kind, an offset or a stream's number, and an index there.
const WIDTHS: [usize; 3] = [1, 5, 2];
const IN_FILE: u64 = 1;
const IN_STREAM: u64 = 2;

/// Where each object is, by its number.
pub struct References(BTreeMap<u32, [u64; 3]>);

/// Moves all that is not a stream into object streams.
pub fn pack(pdf: &mut Document) -> lopdf::Result<References> {
    let mut loose = pdf.objects.extract_if(.., |_, object| object.as_stream().is_err()).peekable();
    let mut groups = Vec::new();
    while loose.peek().is_some() {
        let mut group = ObjectStream::builder().max_objects(OBJECTS_PER_STREAM).compression_level(0).build();
        let mut numbers = Vec::new();
        for (id, object) in loose.by_ref().take(OBJECTS_PER_STREAM) {
            group.add_object(id, object)?;
            numbers.push(id.0);
        }
        groups.push((group.to_stream_object()?, numbers));
    }
    let mut references = BTreeMap::new();
    for (group, numbers) in groups {
        let (home, _) = pdf.add_object(deflated(group.dict, &group.content));
        references.extend(
            numbers.into_iter().zip(0..).map(|(number, index)| (number, [IN_STREAM, home.into(), index])),
        );
    }
    Ok(References(references))
}

/// Writes a document that has been packed, and so holds only streams.
pub fn save(pdf: Document, References(mut references): References) -> lopdf::Result<Vec<u8>> {
    let sizes =
        pdf.objects.values().map(|object| object.as_stream().map_or(0, |stream| stream.content.len() + 200));
    let mut file = Vec::with_capacity(sizes.sum());
    file.extend_from_slice(b"%PDF-1.5\n%\xE2\xE3\xCF\xD3\n");
    for ((number, _), object) in pdf.objects {
        if let Object::Stream(stream) = object {
            references.insert(number, [IN_FILE, file.len() as u64, 0]);
            write_stream(&mut file, number, stream)?;
        }
    }
    let (last, start) = (pdf.max_id + 1, file.len());
    references.insert(last, [IN_FILE, start as u64, 0]);
    let mut table = Vec::new();
    for number in 0..=last {
        let free = [0, 0, u16::MAX.into()];
        for (field, width) in references.get(&number).unwrap_or(&free).iter().zip(WIDTHS) {
            table.extend_from_slice(&field.to_be_bytes()[8 - width..]);
        }
    }
    let mut trailer = pdf.trailer;
    trailer.set("Type", "XRef");
    trailer.set("Size", last + 1);
    trailer.set("W", WIDTHS.map(|width| Object::Integer(width as i64)).to_vec());
    write_stream(&mut file, last, deflated(trailer, &table))?;
    file.extend_from_slice(format!("startxref\n{start}\n%%EOF\n").as_bytes());
    Ok(file)
}

fn write_stream(file: &mut Vec<u8>, number: u32, mut stream: Stream) -> lopdf::Result<()> {
    stream.dict.set("Length", stream.content.len() as i64);
    // lopdf spells out a lone object only as the operand of a page's operator.
    let head = Content { operations: [Operation::new("stream", vec![stream.dict.into()])] }.encode()?;
    for part in
        [format!("{number} 0 obj\n").as_bytes(), &head, b"\n", &stream.content, b"\nendstream\nendobj\n"]
    {
        file.extend_from_slice(part);
    }
    Ok(())
}
