//! What a program that is passed on may hold.

/// Whether the bytes hold an ICC profile's header, in which a device class and two colour spaces
/// of four letters each come 24 bytes before the signature `acsp`.
fn holds_icc_profile(bytes: &[u8]) -> bool {
    const CLASSES: [&[u8]; 4] = [b"prtr", b"mntr", b"scnr", b"spac"];
    const CLASS_TO_SIGNATURE: usize = 24;
    let is_header = |header: &[u8]| header.ends_with(b"acsp") && CLASSES.contains(&&header[..4]);
    bytes.windows(CLASS_TO_SIGNATURE + 4).any(is_header)
}

#[test]
fn a_profile_is_recognised() {
    assert!(holds_icc_profile(b"\0\0ADBE\x02\x10\0\0prtrCMYKLab \x07\xd7\0\x08\0\x08\0\0\0\0\0\0acspAPPL"));
    assert!(!holds_icc_profile(b"a parser of profiles may well hold the word acsp"));
}

/// printpdf carries a profile of Adobe's, whose licence would bind everyone who passes the program on.
/// `PROGRAMS` lists other builds to search, in the manner of `PATH`.
#[test]
fn no_program_holds_a_colour_profile() {
    let programs = std::env::var_os("PROGRAMS").unwrap_or(env!("CARGO_BIN_EXE_mazepress").into());
    for program in std::env::split_paths(&programs) {
        let bytes = std::fs::read(&program).unwrap();
        assert!(!holds_icc_profile(&bytes), "{} holds an ICC profile", program.display());
    }
}
