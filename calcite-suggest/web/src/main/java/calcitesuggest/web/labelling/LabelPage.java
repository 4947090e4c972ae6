package calcitesuggest.web.labelling;

import calcitesuggest.web.page.Call;
import calcitesuggest.web.page.Page;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The labelling page and its calls. Every call is answered with the {@link PageState}. */
public final class LabelPage {
    public static final Page PAGE = new Page(
            "Label sheets", "labelling/page.js", List.of("frame/frame.css", "frame/sheet.css", "labelling/page.css"));

    /** A request that says which {@link PageState#version} the page had seen. */
    private interface Change {
        String version();
    }

    private record Bare(String version) implements Change {}

    private record Answer(String version, String sheet, Map<String, Boolean> answers) implements Change {}

    private record Skip(String version, String sheet) implements Change {}

    private record Define(String version, String property, String rule) implements Change {}

    private record Rename(String version, String property, String name, String rule) implements Change {}

    private record Remove(String version, String property) implements Change {}

    private LabelPage() {}

    public static Map<String, Call<?>> calls(Labelling work) {
        return Map.of(
                "state", new Call<>(Call.Nothing.class, nothing -> work.state()),
                "answer", change(work, Answer.class, call -> work.answer(call.sheet(), call.answers())),
                "skip", change(work, Skip.class, call -> work.skip(call.sheet())),
                "undo", change(work, Bare.class, call -> work.undo()),
                "revisit", change(work, Bare.class, call -> work.revisit()),
                "property", change(work, Define.class, call -> work.define(call.property(), call.rule())),
                "rename", change(work, Rename.class, call -> work.rename(call.property(), call.name(), call.rule())),
                "remove", change(work, Remove.class, call -> work.remove(call.property())));
    }

    private static <T extends Change> Call<T> change(Labelling work, Class<T> request, Consumer<T> change) {
        return new Call<>(request, call -> work.change(call.version(), () -> change.accept(call)));
    }
}
