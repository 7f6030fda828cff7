// Package store keeps what a player has between launches.
package store

// Book is a text that is typed a run at a time.
type Book struct{ Fingerprint, Name, Text string }
