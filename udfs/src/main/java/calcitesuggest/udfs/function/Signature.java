package calcitesuggest.udfs.function;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import java.util.List;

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

    /** The failure for a wrong call, which shows the right one. */
    public SuggestException misuse(String problem) {
        return new SuggestException(Code.BAD_ARGUMENT, problem + " The call is " + usage() + ".");
    }
}
