package calcitesuggest.udfs.function;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.util.NlsString;
import org.jspecify.annotations.Nullable;

/** A function's name, what it gives, and its parameters, the required ones first. */
public record Signature(String name, String summary, List<Parameter> parameters) {
    public Signature(String name, String summary, Parameter... parameters) {
        this(name, summary, List.of(parameters));
    }

    /** As in {@code SUGGEST_JOIN(t1, t2 [, top] [, exact])}. */
    public String usage() {
        StringBuilder usage = new StringBuilder(name).append('(');
        for (Parameter parameter : parameters) {
            boolean first = parameter.equals(parameters.get(0));
            String item = (first ? "" : ", ") + parameter.name();
            usage.append(parameter.required() ? item : (first ? "[" : " [") + item + "]");
        }
        return usage.append(')').toString();
    }

    /** The literal that a call, as our parser leaves it, gives each parameter; null for any other argument. */
    public List<@Nullable Object> literals(SqlCall call) {
        @Nullable Object[] values = new Object[parameters.size()];
        List<String> names =
                Lists.transform(parameters, parameter -> parameter.name().toUpperCase(Locale.ROOT));
        for (SqlNode operand : call.getOperandList()) {
            SqlCall named = (SqlCall) operand;
            if (named.operand(0) instanceof SqlLiteral literal) {
                values[names.indexOf(named.operand(1).toString())] =
                        literal.getValue() instanceof NlsString text ? text.getValue() : literal.getValue();
            }
        }
        return Arrays.asList(values);
    }

    /** The tables that such a call is given. */
    public List<String> tableArguments(SqlCall call) {
        List<@Nullable Object> values = literals(call);
        return IntStream.range(0, values.size())
                .filter(i -> parameters.get(i).kind() == Parameter.Kind.TABLE && values.get(i) != null)
                .mapToObj(i -> String.valueOf(values.get(i)))
                .toList();
    }

    /** The failure for a wrong call, which shows the right one. */
    public SuggestException misuse(String problem) {
        return new SuggestException(Code.BAD_ARGUMENT, problem + " The call is " + usage() + ".");
    }
}
