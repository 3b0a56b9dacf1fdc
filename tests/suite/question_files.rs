//! Files of questions as teachers type them and as quiz sites and flash-card programs export them.

use std::collections::BTreeSet;

use mazepress::Severity;
use serde_json::Value;

use crate::support::*;

fn text(top: &str) -> String {
    spec(&format!(
        "format = 2\nlayout = 'worksheet'\n{top}{}",
        section("count = 2; size = 8; quiz = 'q.csv'")
    ))
}

/// Each question that was printed with its right answer, then all the other answers that were offered; and the remarks.
#[track_caller]
pub fn asked(top: &str, file: &[u8]) -> (String, String) {
    let book = build_in(folder_with(&[("q.csv", file)]).path(), &text(top));
    let manifest: Value = serde_json::from_str(&book.manifest("key.pdf")).unwrap();
    let all = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let word = |value: &Value| value.as_str().unwrap().to_owned();
    let (mut keys, mut offered) = (BTreeSet::new(), BTreeSet::new());
    for maze in all(&manifest["puzzles"]) {
        for question in all(&maze["questions"]) {
            let choices = all(&question["choices"]);
            let chosen = choices.iter().find(|choice| choice[0] == question["answer"]);
            keys.insert((
                word(&question["prompt"]),
                word(chosen.map_or(&question["answer"], |choice| &choice[1])),
            ));
            offered.extend(choices.iter().map(|choice| word(&choice[1])));
            offered.extend(
                all(&maze["marks"]).iter().filter(|_| choices.is_empty()).map(|mark| word(&mark["text"])),
            );
        }
    }
    // The mark on a question's own cell is its number.
    offered.retain(|answer| !answer.starts_with(['❶', '❷', '❸']));
    offered.retain(|answer| keys.iter().all(|key| key.1 != *answer));
    let keys: Vec<String> = keys.iter().map(|(prompt, answer)| format!("{prompt} {answer}")).collect();
    (
        format!("{} ({})", keys.join("; "), Vec::from_iter(offered).join(", ")),
        remarks(&book, Severity::Warning) + &remarks(&book, Severity::Note),
    )
}

#[track_caller]
pub fn refused(file: &[u8]) -> String {
    refusal_in(folder_with(&[("q.csv", file)]).path(), &text(""))
}

#[track_caller]
fn assert_all(files: &[&str], expected: &str) {
    let read = |file: &&str| (asked("", file.as_bytes()).0, file.to_string());
    let wrong: Vec<_> = files.iter().map(read).filter(|(questions, _)| questions != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_layouts_of_quiz_sites_give_the_same_questions() {
    let files = [
        "Question,Answer,Wrong\nIce is?,cold,dry\nSun is?,hot,wet",
        "Ice is?,cold,dry\nSun is?,hot,wet",
        "1,Ice is?,cold,dry\n2,Sun is?,hot,wet",
        "Ice is?,dry,*cold\nSun is?,*hot,wet",
        // Kahoot
        ",Quiz template,,,,\n,\"Add questions, at least two answer alternatives\",,,,\n\
         ,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,\"Time limit (sec) – 5, 10\",Correct answer(s) - choose at least one\n\
         1,Ice is?,dry,cold,20,2\n2,Sun is?,hot,wet,20,1\n3,,,,20,",
        // Quizizz, or Wayground
        "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Answer explanation\n\
         \"Text of the question\n(required)\",Type,\"Text for option 1\n(required)\",\"Text for option 2\n(optional)\",The correct option,Time,Why\n\
         Ice is?,Multiple Choice,dry,cold,2,30,Brr\nYour pet?,Poll,cat,dog,,30,\nSun is?,Multiple Choice,hot,wet,1,30,",
        // Blooket
        "\"Blooket\nImport Template\",,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Correct Answer(s)\n(Only include Answer #)\"\n\
         1,Ice is?,dry,cold,,2\n2,Sun is?,hot,wet,,1\n3,Even?,2,3,4,\"1,3\"",
        // Gimkit
        "Gimkit Spreadsheet Import Template,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\nIce is?,cold,dry,\nSun is?,hot,wet,",
        // Socrative
        "1. Quiz Name:,Weather,,,,\n2. Question Type:,3. Question:,\"4. If you selected multiple choice question, enter answers below each column:\",,5. Optional (Choose correct answer - you may leave this blank),\n\
         ,,Answer A:,Answer B:,,\nMultiple choice,Ice is?,dry,cold,B,\nMultiple choice,Sun is?,hot,wet,A,",
        "question,option_a,option_b,correct_option\nIce is?,A) dry,B) cold,option_b\nSun is?,A) hot,B) wet,a",
        "Correct,Question,A,B\nCold,Ice is?,dry,cold\nhot,Sun is?,hot,wet",
        "question,choice1,choice2,answer\nIce is?,dry,cold,1\nSun is?,hot,wet,0",
        "Question,Option 1,Option 2,Answer\nIce is?,dry,cold,2.0\nSun is?,hot,wet,1E+00",
        "Question,Options,Answer\nIce is?,dry|cold,cold\nSun is?,hot|wet,hot",
        "Question,Answer,Option 1\nIce is?,cold,dry\nSun is?,hot,wet",
        "Q,A,Wrong\nIce is?,cold,dry\nSun is?,hot,wet",
        "Nr.;Frage;Antwort A;Antwort B;Richtige Antwort\n1;Ice is?;dry;cold;B\n2;Sun is?;hot;wet;A",
        "Question;Mauvaise réponse;Bonne réponse\nIce is?;dry;cold\nSun is?;wet;hot",
        "Pregunta;Opción 1;Opción 2;Respuesta correcta\nIce is?;dry;cold;2\nSun is?;hot;wet;1",
        "Pergunta;Alternativa A;Alternativa B;Gabarito\nIce is?;dry;cold;b\nSun is?;hot;wet;a",
        "Domanda;Risposta errata;Risposta esatta\nIce is?;dry;cold\nSun is?;wet;hot",
        "Vraag;Fout antwoord;Goed antwoord\nIce is?;dry;cold\nSun is?;wet;hot",
        "Lp.;Treść pytania;Odp. A;Odp. B;Poprawna odpowiedź\n1;Ice is?;dry;cold;B\n2;Sun is?;hot;wet;A",
        "Weather quiz, week 2\n# Easy ones, first\nIce is?,cold,dry\nRound 2\nSun is?,hot,wet",
    ];
    assert_all(&files, "Ice is? cold; Sun is? hot (dry, wet)");
}

#[test]
fn flash_cards_lose_their_headers_tags_and_markup() {
    let files = [
        "owl\thibou\nfox\trenard",
        "owl - hibou\nfox - renard",
        "Term,Definition\nowl,hibou\nfox,renard",
        "Back,Front,Tags\nhibou,owl,birds\nrenard,fox,mammals",
        "Word,Part of speech,Meaning\nowl,noun,hibou\nfox,noun,renard",
        "Englisch;Französisch\nowl;hibou\nfox;renard",
        "#separator:Semicolon\n#guid column:1\n#deck column:2\n#tags column:5\nx1;Zoo;owl;hibou;a\nx2;Zoo;fox;renard;b",
        "<div class=\"a\">owl&nbsp;</div>,<b>hibou</b>[sound:a.mp3]\nfox&nbsp;<br/>,**ren&#97;rd**\n<img src=\"a.png\">,chat",
    ];
    assert_all(&files, "fox renard; owl hibou ()");
    assert_all(&["Is a<b and c>d or 2 < 3?,x<sup>2</sup>,<b>"], "Is a<b and c>d or 2 < 3? x² (<b>)");
    assert_all(
        &["#html:true\n{{c1::Oslo}} is north\t\n{{c1::Rome::city}} is south\t"],
        "____ is north Oslo; ____ is south Rome ()",
    );
    let (questions, said) = asked("", b"Beast,Young\ncat,kit,farm\nowl,chick,farm\newe,lamb,farm");
    assert!(!questions.contains("Beast") && !questions.contains("farm"), "{questions}");
    assert_says(&said, "`Beast,Young` was read as a header");
}

#[test]
fn a_question_that_looks_like_a_header_is_asked() {
    assert_all(&["Opposite of left,right,up"], "Opposite of left right (up)");
    assert_all(&["English,anglais\nGerman,allemand"], "English anglais; German allemand ()");
    assert_all(&["# of toes,ten,six"], "# of toes ten (six)");
    assert_all(&["1,one,won\n2,two,too"], "1 one; 2 two (too, won)");
}

#[test]
fn a_comma_in_a_question_needs_no_quotes() {
    let files = [
        "In May, after rain, what grows?,grass,sand",
        "Question,Answer,Wrong\nIn May, after rain, what grows?,grass,sand",
    ];
    assert_all(&files, "In May, after rain, what grows? grass (sand)");
    assert_all(&["Is 2,500 even?,yes,no"], "Is 2,500 even? yes (no)");
}

#[test]
fn a_key_that_is_in_doubt_is_refused_with_its_columns() {
    for (file, cause) in [
        (
            "Question,Answer 1,Answer 2\nIce is?,dry,cold",
            "which of `Answer 1`, `Answer 2` is the right answer",
        ),
        ("Question,Mine,Yours\nIce is?,dry,cold", "right answer: `Mine`, `Yours`"),
        ("Question,Answer,Correct\nIce is?,dry,no", "right answer: `Answer`, `Correct`"),
        (
            "Question,A,B,C,Key\n1+1,3,1,2,2\n2+1,1,3,2,3",
            "may be the right answer itself, or its place among `A`, `B`, `C`",
        ),
        ("Question,A,B,C,Answer index\nIce is?,dry,cold,wet,1", "may count from 0 or from 1"),
        (
            "Question,A,B,Answer\nIce is?,dry,cold,cold\nSun is?,hot,wet,hott",
            "q.csv:3: `hott` under `Answer` names none",
        ),
        ("Question,A,B,Answer\nIce is?,dry,cold,B\nSun is?,hot,wet,D", "`D` under `Answer` names none"),
        ("Ice is?,dry,cold,B\nSun is?,hot,wet,A", "the one that column 4 names"),
        ("Ice is?,dry,cold,cold\nSun is?,hot,wet,hot", "the one that column 4 names"),
        ("Ice is,cold\nSun is,hot\nIf wet, it is,rain", "q.csv:3: a comma in this row"),
        ("Ice is?,cold\nSun is?,hot\nUS capital?,Washington, DC", "q.csv:3: a comma in this row"),
        ("Ten hundreds?,1,000\nTen tens?,100", "q.csv:1: a comma in this row"),
        (
            "Question,Answer,Notes\nIce is,cold,\nSun is,hot,\nIf wet, it is,rain",
            "q.csv:4: a comma in this row",
        ),
        ("Question,A,B,Answer\nIce is?,dry,cold,second", "`second` under `Answer` names none"),
        ("Ice is?,#REF!,dry", "the error of a formula"),
        ("Question,Alt 1,Alt 2,Correct\nIce is?,dry,cold,2", "or name one of `Alt 1`, `Alt 2`"),
        ("Question,Points\nIce is?,2", "none of the columns `Question`, `Points` holds the right answer"),
        ("Timestamp,Score,Ice is?\n1/2/2026,1,cold", "replies to a form"),
        ("Ice is?,\"cold\nSun is?,hot", "never closed"),
    ] {
        assert_says(&refused(file.as_bytes()), cause);
    }
}

#[test]
fn questions_that_are_not_unicode_say_how_they_were_read() {
    let (questions, said) =
        asked("", &encoding_rs::WINDOWS_1250.encode("Pytanie;Odpowiedź;Zła\nPo środzie?;piątek;sobota").0);
    assert_eq!(questions, "Po środzie? piątek (sobota)");
    assert_says(&said, "was read as windows-1250");
    assert_eq!(asked("", b"Half of \xa34?,\xa32,\xa33").0, "Half of £4? £2 (£3)");
}

#[test]
fn a_damaged_file_is_read_or_refused() {
    let files = [
        "Quiz\nQuestion #,Question,A,B,Correct answer(s)\n1,\"Is 1,5 <b>é</b>?\",a) x,b) y,2\n2,If so, why?,*z,w,\n",
        "#tags column:3\n{{c1::é}}<sup>2</sup>&amp;\tb\tc\n1\t2\t3\n",
    ];
    let is_read = |file: &[u8]| try_build_in(folder_with(&[("q.csv", file)]).path(), &text("")).is_ok();
    survives_mutation(&files.map(|file| file.as_bytes().to_vec()), 200, is_read);
}
