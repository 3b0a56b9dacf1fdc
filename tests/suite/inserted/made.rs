//! PDF files made for the tests, written out so that each test shows all that is in its own.

/// One page of 6 x 9 in, unless `entries` gives it another size.
#[derive(Clone, Copy, Default)]
pub struct OwnPage<'a> {
    pub content: &'a str,
    pub entries: &'a str,
    pub resources: &'a str,
    pub catalog: &'a str,
    /// Numbered from 5.
    pub objects: &'a [&'a str],
}

pub fn stream(entries: &str, content: &str) -> String {
    format!("<< {entries} /Length {} >>\nstream\n{content}\nendstream", content.len())
}

pub fn form(entries: &str, content: &str) -> String {
    stream(&format!("/Subtype /Form /BBox [0 0 432 648] {entries}"), content)
}

/// Of 2 x 1 pixels, which are given in hexadecimal.
pub fn image(entries: &str, pixels: &str) -> String {
    stream(
        &format!("/Subtype /Image /Width 2 /Height 1 /BitsPerComponent 8 /Filter /ASCIIHexDecode {entries}"),
        pixels,
    )
}

pub fn font(name: &str) -> String {
    format!("<< /Type /Font /Subtype /Type1 /BaseFont /{name} >>")
}

impl OwnPage<'_> {
    pub fn file(self) -> Vec<u8> {
        let first = [
            format!("<< /Type /Catalog /Pages 2 0 R {} >>", self.catalog),
            "<< /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 432 648] >>".to_owned(),
            format!(
                "<< /Type /Page /Parent 2 0 R /Contents 4 0 R /Resources << {} >> {} >>",
                self.resources, self.entries
            ),
            stream("", self.content),
        ];
        let (mut file, mut table) = ("%PDF-1.7\n".to_owned(), "0000000000 65535 f \n".to_owned());
        for (index, object) in
            first.iter().map(String::as_str).chain(self.objects.iter().copied()).enumerate()
        {
            table += &format!("{:010} 00000 n \n", file.len());
            file += &format!("{} 0 obj\n{object}\nendobj\n", index + 1);
        }
        let (count, start) = (1 + first.len() + self.objects.len(), file.len());
        format!("{file}xref\n0 {count}\n{table}trailer\n<< /Size {count} /Root 1 0 R >>\nstartxref\n{start}\n%%EOF").into_bytes()
    }
}
