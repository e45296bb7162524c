fn main() -> std::process::ExitCode {
    hexcast::cli::run()
}
