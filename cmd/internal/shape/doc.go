// Package shape has only tests. They hold the module to its layers, its exported API and its manual.
package shape
