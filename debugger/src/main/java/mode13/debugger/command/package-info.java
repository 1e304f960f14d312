/**
 * The debugger's commands, which the terminal and the window's console share. One table gives each its name, its help
 * and its action.
 */
package mode13.debugger.command;
