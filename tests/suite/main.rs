//! Every integration test, in one binary so that it links once.

mod bad_input;
mod binary;
mod class_lists;
mod classroom;
mod command_line;
mod difficulty;
mod edits;
mod fork_solver;
mod format_2;
mod hints;
mod ink;
mod kinds;
mod library;
mod manual;
mod pages;
mod pins;
mod printing;
mod random_specs;
mod references;
mod rules;
mod second_solver;
mod servers;
mod shapes;
mod stability;
mod studio;
mod support;
