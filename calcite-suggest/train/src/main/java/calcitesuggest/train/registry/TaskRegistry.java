package calcitesuggest.train.registry;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.text.Names;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Task;
import calcitesuggest.train.concat.ConcatTask;
import calcitesuggest.train.flatten.FlattenTask;
import calcitesuggest.train.groupby.GroupByTask;
import calcitesuggest.train.join.JoinTask;
import calcitesuggest.train.labelling.LabellingTask;
import calcitesuggest.train.next.NextTask;
import calcitesuggest.train.pivot.PivotTask;
import calcitesuggest.train.relationships.RelationshipsTask;
import calcitesuggest.train.reshape.ReshapeTask;
import calcitesuggest.train.sheets.PropertyTask;
import calcitesuggest.train.sheets.RegionTask;
import calcitesuggest.train.sheets.TotalsTask;
import calcitesuggest.train.spellings.SpellingsTask;
import calcitesuggest.train.unpivot.UnpivotTask;
import java.util.ArrayList;
import java.util.List;

/** Every task, in an order in which each needs only the models of those before it. */
public final class TaskRegistry {
    private TaskRegistry() {}

    private static List<Task> all() {
        List<Task> tasks = new ArrayList<>();
        tasks.add(new UnpivotTask());
        tasks.add(new JoinTask());
        tasks.add(new RelationshipsTask());
        tasks.add(new GroupByTask());
        tasks.add(new PivotTask());
        tasks.add(new RegionTask());
        tasks.add(new PropertyTask());
        tasks.add(new TotalsTask());
        tasks.add(new NextTask());
        tasks.add(new ReshapeTask());
        tasks.add(new LabellingTask());
        tasks.add(new FlattenTask());
        tasks.add(new ConcatTask());
        tasks.add(new SpellingsTask());
        return tasks;
    }

    /** The named tasks, or with no names all that the corpus has cases for. */
    public static List<Task> select(List<String> names, Corpus corpus) {
        List<String> known = all().stream().map(Task::name).toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new SuggestException(
                        Code.BAD_ARGUMENT, "There is no task '" + name + "'." + Names.advice(name, known));
            }
        }
        List<Task> chosen = all().stream()
                .filter(task -> names.isEmpty() ? task.appliesTo(corpus) : names.contains(task.name()))
                .toList();
        if (chosen.isEmpty()) {
            throw new SuggestException(Code.BAD_FILE, corpus.root() + " holds no cases, such as notebooks/join.jsonl.");
        }
        return chosen;
    }
}
