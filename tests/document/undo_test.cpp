#include "document/editor.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

namespace lightcone::testing {

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    static void undoAndRedoRestoreExactly() {
        QVERIFY(holds([] {
            Editor editor;
            const Document& document = editor.document();
            editor.load({.execution = randomExecution({.words = true, .rules = true})});
            std::vector states{describe(document.execution())};
            for (int edit = 0; edit < 8; ++edit) {
                if (const Result<Execution> edited = randomEdit(document.execution())) {
                    editor.commit(Proposal{.layout = editor.state().arranger().edited(*edited),
                                           .change = [] { return QString("edit"); }});
                    states.push_back(describe(document.execution()));
                }
            }
            for (std::size_t index = states.size() - 1; index-- > 0;) {
                editor.undo();
                RC_ASSERT(describe(document.execution()) == states[index]);
            }
            RC_ASSERT(!document.isModified());
            for (std::size_t index = 1; index < states.size(); ++index) {
                editor.redo();
                RC_ASSERT(describe(document.execution()) == states[index]);
            }
        }));
    }
};

LIGHTCONE_SUITE(UndoTest)

} // namespace lightcone::testing

#include "undo_test.moc"
