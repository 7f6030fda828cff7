// Buildsite builds the browser version of the game, or serves what it has built on localhost.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"strconv"

	"typelane/cmd/internal/web/site"
)

func main() {
	log.SetFlags(0)
	var err error
	switch args := os.Args[1:]; {
	case len(args) == 2 && args[0] == "build":
		err = site.Build(args[1])
	case len(args) == 3 && args[0] == "serve":
		err = serve(args[1], args[2])
	default:
		err = errors.New("usage: buildsite build FOLDER, or buildsite serve FOLDER PORT")
	}
	if err != nil {
		log.Fatal(err)
	}
}

func serve(dir, portText string) error {
	port, err := strconv.Atoi(portText)
	if err != nil {
		return fmt.Errorf("the port must be a number, not %q", portText)
	}
	address, stop, err := site.Serve(dir, port)
	if err != nil {
		return fmt.Errorf("%w; try make serve PORT=%d", err, port+1)
	}
	defer stop()
	fmt.Println("Play at", address, "and press Ctrl-C here when you are done.")
	interrupted, cancel := signal.NotifyContext(context.Background(), os.Interrupt)
	defer cancel()
	<-interrupted.Done()
	return nil
}
