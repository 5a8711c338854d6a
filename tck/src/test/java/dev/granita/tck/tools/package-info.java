/** Drives Truffle's profilers and its debugger through the Context API. */
package dev.granita.tck.tools;
