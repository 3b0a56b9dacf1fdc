//! `mazepress check`.

use mazepress::summary::{Puzzle, Summary};

use super::terminal::counted;
use super::{Outcome, Source, advice, pdfs, terminal};

const PLOT_WIDTH: usize = 70;
const PLOT_HEIGHT: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Print the report as JSON, for scripts
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { source, json }: &Arguments) -> Outcome {
    // Only writing the PDFs shows whether every font can be embedded.
    let drafted = source
        .load()
        .and_then(|spec| terminal::draft(&spec, true))
        .and_then(|draft| if draft.check().is_ok() { pdfs(&draft).map(|_| draft) } else { Ok(draft) });
    let draft = match drafted {
        Ok(draft) => draft,
        Err(error) if *json => {
            terminal::print(&format!(
                "{:#}",
                serde_json::json!({ "ok": false, "diagnostics": error.diagnostics() })
            ))?;
            return Err(error);
        }
        Err(error) => return Err(error),
    };
    let summary = draft.summary();
    terminal::print(&if *json {
        serde_json::to_string_pretty(&summary).unwrap_or_default()
    } else {
        report(&summary)
    })?;
    terminal::report(&advice(&draft));
    draft.check()
}

fn report(summary: &Summary) -> String {
    let mut lines = vec![format!("{}: {}", summary.title, counted(summary.mazes, "maze")), String::new()];
    lines
        .extend(summary.print.rows(summary.pages).iter().map(|(name, figure)| format!("{name:<18}{figure}")));
    let row = |cells: [&str; 6]| {
        format!(
            "{:<26}{:>6}  {:<18}{:<14}{:<14}{}",
            cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]
        )
    };
    lines.extend([String::new(), row(["Section", "Mazes", "Sizes", "Asked", "Measured", "Worst miss"])]);
    let span = |from: String, to: String| if from == to { from } else { format!("{from} to {to}") };
    let levels = |[low, high]: [f64; 2]| span(format!("{low:.1}"), format!("{high:.1}"));
    for (index, section) in summary.sections.iter().enumerate() {
        let title: String = format!("{} {}", index + 1, section.title.as_deref().unwrap_or_default())
            .chars()
            .take(25)
            .collect();
        lines.push(row([
            &title,
            &section.count.to_string(),
            &span(section.smallest.clone(), section.largest.clone()),
            &section.asked.map_or("-".into(), levels),
            &levels(section.measured),
            &section.worst_miss.map_or("-".into(), |miss| format!("{miss:.2}")),
        ]));
    }
    lines.push(String::new());
    lines.extend(plot(&summary.puzzles));
    lines.join("\n")
}

/// Level against maze, half a level to a row unless the range is too wide for that.
fn plot(puzzles: &[Puzzle]) -> Vec<String> {
    let levels = || puzzles.iter().flat_map(|puzzle| puzzle.target.into_iter().chain([puzzle.level]));
    let (low, high) = (levels().fold(f64::MAX, f64::min).floor(), levels().fold(f64::MIN, f64::max).ceil());
    let step = if high - low > PLOT_HEIGHT as f64 / 2.0 + 1.0 { 1.0 } else { 0.5 };
    let width = (2 * puzzles.len()).min(PLOT_WIDTH);
    let mut rows = vec![vec![' '; width]; ((high - low) / step) as usize + 1];
    for (index, puzzle) in puzzles.iter().enumerate() {
        for (level, sign) in
            puzzle.target.map(|target| (target, '-')).into_iter().chain([(puzzle.level, '*')])
        {
            let spot = &mut rows[((high - level) / step).round() as usize][index * width / puzzles.len()];
            *spot = if *spot == ' ' || *spot == sign { sign } else { '#' };
        }
    }
    let mut lines = vec!["Level by maze:  - asked   * measured   # both".to_owned()];
    for (index, row) in rows.iter().enumerate() {
        let level = high - index as f64 * step;
        let label = if level.fract() == 0.0 { level.to_string() } else { String::new() };
        lines.push(format!("{label:>3} |{}", row.iter().collect::<String>().trim_end()));
    }
    lines.extend([
        format!("    +{}", "-".repeat(width)),
        format!("     1{:>1$}", puzzles.len(), width.max(3) - 2),
    ]);
    lines
}
