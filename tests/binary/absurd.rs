//! Arguments that no command can work with.

use crate::home::Home;

#[test]
fn absurd_arguments_are_refused_quickly() {
    let home = Home::new();
    home.write("empty", "");
    home.write("huge.mine", "99999999x99999999x1\nH\n");
    for command in ["check", "solve", "replay", "review", "play"] {
        for (file, problem) in [
            #[cfg(unix)]
            ("/dev/zero", "over the limit"),
            (".", "this is a folder"),
            ("empty", "empty"),
            ("no/such.file", "there is no such file"),
        ] {
            home.run(&format!("{command} {file}")).fails(1, problem);
        }
    }
    home.run("solve huge.mine")
        .fails(1, "line 1: a side is 1 to 1000");
    home.run("check 99999999999x9:u0")
        .fails(1, "a side is 1 to 1000");
    for args in [
        "generate 99999x99999/1",
        "autoplay 9x9/99999999999999999999",
        "autoplay easy --games 0",
        "autoplay easy --jobs 0",
        "generate easy --count -1",
    ] {
        home.run(args).fails(2, "error");
    }
}
