// Command compuclick is a learning arcade for children of 6 to 14.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"compuclick/src/game"
	"compuclick/src/games/adventure"
	"compuclick/src/games/click"
	"compuclick/src/games/shuffle"
	"compuclick/src/platform"
	"compuclick/src/store"
)

// arcade returns the games. The first one's menu is the main menu.
func arcade(free adventure.FreePlay) []*game.Game {
	return []*game.Game{click.Game(), shuffle.Game(tableLibrary()), adventure.Game(free)}
}

// The Makefile sets these.
var version, commit = "dev", "unknown"

func versionLine() string { return fmt.Sprintf("compuclick %s (commit %s)", version, commit) }

type exitCode int

const (
	exitDone exitCode = iota
	exitFailed
	exitUsage
	exitDamage
)

// errDamage means that damage was found, and has been named on standard error.
var errDamage = errors.New("damage found")

// usageError is a command line that parses but makes no sense.
type usageError string

func (e usageError) Error() string { return string(e) }

type commandLine struct {
	DataDir string           `help:"Folder for scores, settings and saves." env:"COMPUCLICK_DATA_DIR" placeholder:"DIR"`
	Version kong.VersionFlag `help:"Print the version and commit."`

	Flags playFlags `embed:"" group:"Opening the game"`

	Play      playCommand      `cmd:"" default:"1" help:"Open the game. This is the default."`
	Scores    scoresCommand    `cmd:"" help:"Print or merge high scores."`
	Pack      packCommand      `cmd:"" help:"Check or install a teacher's own questions."`
	Mark      markCommand      `cmd:"" help:"Print right, wrong or unclear: how a pack's question with that key marks what was typed."`
	Players   playersCommand   `cmd:"" help:"List the players, create them from a class list, or carry one's work home and back."`
	Report    reportCommand    `cmd:"" help:"Write the class report."`
	Skills    skillsCommand    `cmd:"" help:"Print the skills of the maths course, as CSV."`
	Worksheet worksheetCommand `cmd:"" help:"Write a sheet of questions from --skill or --pack. It follows --seed and --lang."`
	Sync      syncCommand      `cmd:"" help:"Hand this computer's waiting work to the data folder now."`
	Solve     solveCommand     `cmd:"" help:"Print the shortest solution of each fifteen-puzzle board."`
}

// console is what a command works with.
type console struct {
	in       io.Reader
	out, err io.Writer
	data     store.Address
	// typing and watching are set when in and err are a terminal.
	typing, watching bool
	// dialog is set when nobody is likely to be reading err.
	dialog bool
}

func (c *console) log(message string) { fmt.Fprintln(c.err, "compuclick:", message) }

// alert reports a failure.
func (c *console) alert(message string) {
	c.log(message)
	if c.dialog {
		platform.Alert("COMPUCLICK cannot go on", message)
	}
}

func main() {
	os.Exit(int(run(os.Args[1:], &console{
		in: os.Stdin, out: os.Stdout, err: os.Stderr,
		typing: term.IsTerminal(int(os.Stdin.Fd())), watching: term.IsTerminal(int(os.Stderr.Fd())),
	})))
}

func run(args []string, c *console) exitCode {
	var line commandLine
	answered := false // by --help or --version
	parser := kong.Must(&line,
		kong.Name("compuclick"),
		kong.Description("A learning arcade for children of 6 to 14."),
		kong.Vars{"version": versionLine(), "games": gameChoices(), "modes": modeChoices()},
		kong.Writers(c.out, c.err),
		kong.Exit(func(int) { answered = true }),
	)
	command, err := parser.Parse(shieldNegatives(args))
	if answered {
		return exitDone
	}
	c.dialog = (build == "windowed" || line.Flags.ErrorDialog) && (err != nil || command.Command() == "play")
	if err != nil {
		err = usageError(err.Error())
	} else {
		if !strings.HasPrefix(command.Command(), "mark ") {
			c.data = store.DataFolder(line.DataDir)
		}
		err = command.Run(c, &line.Flags)
	}
	_, wrongUsage := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errDamage):
		return exitDamage
	case wrongUsage:
		c.alert(err.Error() + "; see compuclick --help")
		return exitUsage
	}
	c.alert(err.Error())
	return exitFailed
}
