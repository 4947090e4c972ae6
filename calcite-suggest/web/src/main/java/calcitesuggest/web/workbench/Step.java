package calcitesuggest.web.workbench;

/**
 * A view that the user has made.
 *
 * @param name as SQL spells it
 * @param title what it does, in the user's terms
 */
record Step(String name, String title, String sql) {
    String definition() {
        return "CREATE VIEW " + name + " AS\n" + sql.strip();
    }
}
