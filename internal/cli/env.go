package cli

import (
	"errors"
	"io"

	"puyo64/engine"
	"puyo64/internal/program"
	"puyo64/textfile"
	"puyo64/textfile/tomlfile"
)

// Env is what a command has of the program around it.
type Env struct {
	Program  string // its name, for messages
	Modes    []engine.Mode
	In       io.Reader
	Out, Err io.Writer
}

// printf writes to standard output. A command stops at its first error.
func (e Env) printf(format string, args ...any) error {
	return program.Printf(e.Out, format, args...)
}

// warn tells of something that does not make the command fail. It does nothing for nil.
func (e Env) warn(warning error) {
	if warning != nil {
		program.Report(e.Program, warning, e.Err)
	}
}

// trySetup begins a game under the rules from a file, and passes on any warning that a player would be given.
func (e Env) trySetup(mode engine.Mode, setup engine.Setup, file string) error {
	session, err := engine.NewSession(mode, setup)
	if err != nil {
		return err
	}
	warning := session.Warning()
	if !warning.IsZero() {
		e.warn(program.InFile(file, errors.New(warning.String())))
	}
	return nil
}

// report describes a failure that does not stop the command, and returns what the command should end with.
func (e Env) report(err error) error {
	program.Report(e.Program, err, e.Err)
	return program.ErrReported
}

// read returns a whole file, standard input for "-", or the file that a link holds. Its errors name the file.
func (e Env) read(name string) ([]byte, error) {
	data, err := program.Load(name, e.In, e.Modes)
	if err != nil {
		return nil, program.InFile(name, err)
	}
	e.warn(program.InFile(name, textfile.Warning(data)))
	return data, nil
}

// readRules returns the text of a rules file, or "" if no file is named.
func (e Env) readRules(name string) (string, error) {
	if name == "" {
		return "", nil
	}
	data, err := e.read(name)
	if err != nil {
		return "", err
	}
	text, err := tomlfile.Decode(data)
	return text, program.InFile(name, err)
}

// readOne is oneFile, then read.
func (e Env) readOne(args []string) (name string, data []byte, err error) {
	name, err = oneFile(args)
	if err != nil {
		return "", nil, err
	}
	data, err = e.read(name)
	return name, data, err
}

// oneFile returns the name of the only file among args, or that of standard input if there is none.
func oneFile(args []string) (string, error) {
	names := program.Expand(args)
	switch len(names) {
	case 0:
		return program.Stdin, nil
	case 1:
		return names[0], nil
	}
	return "", program.Usagef("give one file, not %d", len(names))
}
