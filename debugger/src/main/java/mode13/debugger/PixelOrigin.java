package mode13.debugger;

import java.util.Optional;
import mode13.debugger.expr.Address;

/**
 * A pixel and where it came from.
 *
 * @param colour its index in the palette
 * @param writer the instruction that last wrote it, if any has
 */
public record PixelOrigin(int x, int y, int colour, int rgb, Address address, Optional<Executed> writer) {}
