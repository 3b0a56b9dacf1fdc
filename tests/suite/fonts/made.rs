//! Font files made for the tests.

fn words(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u16).to_be_bytes()).collect()
}

fn number_at(font: &[u8], at: usize) -> usize {
    u32::from_be_bytes(font[at..at + 4].try_into().unwrap()) as usize
}

/// Where each table's entry is in the directory.
fn entries(font: &[u8]) -> impl Iterator<Item = usize> {
    (0..usize::from(font[5])).map(|index| 12 + 16 * index)
}

/// The tag and the bytes of each table.
pub fn tables(font: &[u8]) -> Vec<(&[u8], std::ops::Range<usize>)> {
    let table = |at: usize| {
        let start = number_at(font, at + 8);
        (&font[at..at + 4], start..start + number_at(font, at + 12))
    };
    entries(font).map(table).collect()
}

pub fn with_licence(font: &[u8], bits: u16) -> Vec<u8> {
    let at = tables(font).into_iter().find(|table| table.0 == b"OS/2").unwrap().1.start + 8;
    [&font[..at], &bits.to_be_bytes(), &font[at + 2..]].concat()
}

pub fn collection(fonts: &[&[u8]]) -> Vec<u8> {
    let mut header = [b"ttcf".to_vec(), words(&[1, 0, 0, fonts.len() as i32])].concat();
    let mut body = Vec::new();
    for font in fonts {
        let (start, mut moved) = (12 + 4 * fonts.len() + body.len(), font.to_vec());
        for at in entries(font).map(|entry| entry + 8) {
            moved[at..at + 4].copy_from_slice(&((number_at(font, at) + start) as u32).to_be_bytes());
        }
        header.extend((start as u32).to_be_bytes());
        body.extend(moved);
    }
    [header, body].concat()
}

/// Its only letter is an I, 700 units high. At weight 100, the default, it is 20 wide, and at 900 it is 420.
pub fn variable() -> Vec<u8> {
    let bar = [words(&[1, 100, 0, 120, 700, 3, 0]), vec![1; 4], words(&[100, 0, 20, 0, 0, 700, 0, -700, 0])]
        .concat();
    // For all points, x moves by words and y not at all. The last four points hold the glyph's width.
    let moves = [vec![0, 0x47], words(&[0, 0, 400, 400, 0, 400, 0, 0]), vec![0x87, 0]].concat();
    let variation = [words(&[1, 10, moves.len() as i32, 0xa000, 0x4000]), moves].concat();
    let weights =
        [words(&[1, 0, 16, 2, 1, 20, 0, 8]), b"wght".to_vec(), words(&[100, 0, 100, 0, 900, 0, 0, 256])];
    let tables = [
        (b"cmap", words(&[0, 1, 3, 1, 0, 12, 6, 12, 0, 'I' as i32, 1, 1])),
        (b"fvar", weights.concat()),
        (b"glyf", bar.clone()),
        (
            b"gvar",
            [words(&[1, 0, 1, 0, 0, 26, 2, 0, 0, 26, 0, 0, variation.len() as i32 / 2]), variation].concat(),
        ),
        (b"head", [words(&[1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000]), vec![0; 34]].concat()),
        (b"hhea", words(&[1, 0, 800, -200, 0, 220, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 2])),
        (b"hmtx", words(&[500, 0, 220, 100])),
        (b"loca", words(&[0, 0, bar.len() as i32 / 2])),
        (b"maxp", words(&[1, 0, 2, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0])),
    ];
    let (mut directory, mut body) = (words(&[1, 0, tables.len() as i32, 128, 3, 16]), Vec::new());
    for (tag, table) in &tables {
        directory.extend(*tag);
        directory.extend(words(&[
            0,
            0,
            0,
            (12 + 16 * tables.len() + body.len()) as i32,
            0,
            table.len() as i32,
        ]));
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
    }
    [directory, body].concat()
}
