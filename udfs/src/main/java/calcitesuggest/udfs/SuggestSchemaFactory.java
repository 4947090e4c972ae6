package calcitesuggest.udfs;

import java.util.Map;
import org.apache.calcite.schema.Schema;
import org.apache.calcite.schema.SchemaFactory;
import org.apache.calcite.schema.SchemaPlus;
import org.apache.calcite.schema.impl.AbstractSchema;

/** Lets a Calcite model file add our functions: name this class as the factory of a top-level custom schema. */
public final class SuggestSchemaFactory implements SchemaFactory {
    @Override
    public Schema create(SchemaPlus root, String name, Map<String, Object> operand) {
        SuggestFunctions.install(root);
        return new AbstractSchema();
    }
}
