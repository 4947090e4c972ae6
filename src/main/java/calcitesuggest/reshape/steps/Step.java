package calcitesuggest.reshape.steps;

/** One change of a table's shape. It does what it is told, and fails by name where the table does not fit. */
public interface Step {
    Frame apply(Frame frame);

    /** The step in writing, from which {@link Chain#parse} makes it again. */
    Clause clause();
}
