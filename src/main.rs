fn main() -> std::process::ExitCode {
    fewest::cli::main()
}
