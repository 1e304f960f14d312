package mode13.debugger.expr;

import java.util.function.LongBinaryOperator;
import mode13.debugger.io.UserError;

/** C's binary operators. A sign stands before the shorter ones that it starts with. */
enum Operator {
    OR("||", 1),
    AND("&&", 2),
    EQUAL("==", 6),
    UNEQUAL("!=", 6),
    SHIFT_LEFT("<<", 8),
    SHIFT_RIGHT(">>", 8),
    AT_MOST("<=", 7),
    AT_LEAST(">=", 7),
    BIT_OR("|", 3),
    BIT_XOR("^", 4),
    BIT_AND("&", 5),
    LESS("<", 7),
    GREATER(">", 7),
    PLUS("+", 9),
    MINUS("-", 9),
    TIMES("*", 10),
    DIVIDE("/", 10),
    REMAINDER("%", 10);

    final String sign;
    final int precedence;

    Operator(String sign, int precedence) {
        this.sign = sign;
        this.precedence = precedence;
    }

    Expression join(Expression left, Expression right) {
        return switch (this) {
            case OR -> machine -> truth(left.valueIn(machine) != 0 || right.valueIn(machine) != 0);
            case AND -> machine -> truth(left.valueIn(machine) != 0 && right.valueIn(machine) != 0);
            case EQUAL -> both(left, right, (a, b) -> truth(a == b));
            case UNEQUAL -> both(left, right, (a, b) -> truth(a != b));
            case SHIFT_LEFT -> both(left, right, (a, b) -> a << b);
            case SHIFT_RIGHT -> both(left, right, (a, b) -> a >> b);
            case AT_MOST -> both(left, right, (a, b) -> truth(a <= b));
            case AT_LEAST -> both(left, right, (a, b) -> truth(a >= b));
            case BIT_OR -> both(left, right, (a, b) -> a | b);
            case BIT_XOR -> both(left, right, (a, b) -> a ^ b);
            case BIT_AND -> both(left, right, (a, b) -> a & b);
            case LESS -> both(left, right, (a, b) -> truth(a < b));
            case GREATER -> both(left, right, (a, b) -> truth(a > b));
            case PLUS -> both(left, right, Long::sum);
            case MINUS -> both(left, right, (a, b) -> a - b);
            case TIMES -> both(left, right, (a, b) -> a * b);
            case DIVIDE -> both(left, right, (a, b) -> a / divisor(b));
            case REMAINDER -> both(left, right, (a, b) -> a % divisor(b));
        };
    }

    private static Expression both(Expression left, Expression right, LongBinaryOperator operation) {
        return machine -> operation.applyAsLong(left.valueIn(machine), right.valueIn(machine));
    }

    static long truth(boolean holds) {
        return holds ? 1 : 0;
    }

    private static long divisor(long value) {
        if (value == 0) {
            throw new UserError("division by zero");
        }
        return value;
    }
}
