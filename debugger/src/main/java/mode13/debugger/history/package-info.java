/**
 * Time travel. A run is a pure function of its program and its inputs, so any moment is reached by restoring a
 * checkpoint before it and replaying the logged inputs.
 */
package mode13.debugger.history;
