#include "export/quiz/qti_item.h"

#include "base/tr.h"
#include "export/export_faults.h"
#include "export/quiz/question_html.h"

namespace lightcone {
namespace {

/// A `response_lid`. For a typed number, its options are the spellings that are accepted, which nobody is shown.
struct QtiResponse {
    QString blank; ///< Stands in brackets in the question. Empty for a list.
    ClosedQuestion::Ticks options;
    std::size_t firstLabel = 0;

    [[nodiscard]] QString identifier() const { return blank.isEmpty() ? "response1" : "response_" + blank; }
    /// Different throughout an item, since Canvas keeps all its options in one table.
    [[nodiscard]] QString label(std::size_t option) const { return asText(firstLabel + option); }
};

/// Canvas compares text, less the spaces around it.
ClosedQuestion::Ticks spellingsOf(const AnswerField& field) {
    ClosedQuestion::Ticks spellings{{.text = asText(field.number), .isRight = true}};
    if (field.number < 0) {
        spellings.push_back({.text = "−" + asText(-field.number), .isRight = true});
    }
    return spellings;
}

/// Canvas puts a field at the first `[name]` that it finds, so no name may be among the question's own words.
QString unusedBlankPrefix(const BankQuestion& question, std::size_t fields) {
    const QString words = questionHtmlOf(question, {}, QStringList(static_cast<qsizetype>(fields)));
    QString prefix = "box";
    while (words.contains('[' + prefix)) {
        prefix += 'x';
    }
    return prefix;
}

std::vector<QtiResponse> qtiResponsesOf(const BankQuestion& question, const AnswerFields& answer) {
    const QString prefix = unusedBlankPrefix(question, answer.fields.size());
    std::vector<QtiResponse> responses;
    std::size_t nextLabel = 1;
    for (const AnswerField& field : answer.fields) {
        responses.push_back({.blank = answer.isList() ? QString() : prefix + asText(responses.size() + 1),
                             .options = answer.form == AnswerFields::Form::Numbers ? spellingsOf(field) : field.options,
                             .firstLabel = nextLabel});
        nextLabel += responses.back().options.size();
    }
    return responses;
}

QString canvasTextOf(const BankQuestion& question, const std::vector<QtiResponse>& responses) {
    // Canvas drops a text of over 16,384 characters, and lengthens it a little first.
    constexpr qsizetype longest = 15'000;
    QStringList fields;
    for (const QtiResponse& response : responses) {
        fields << '[' + response.blank + ']';
    }
    QString html = questionHtmlOf(question, qtiFigureFolder, fields);
    if (html.size() > longest) {
        throw FaultError({.cause = faults::TooLongForCanvas{.length = html.size(), .limit = longest}});
    }
    return html;
}

QString canvasTypeOf(AnswerFields::Form form) {
    switch (form) {
    case AnswerFields::Form::Numbers: return "fill_in_multiple_blanks_question";
    case AnswerFields::Form::Menus: return "multiple_dropdowns_question";
    case AnswerFields::Form::OneOfList: return "multiple_choice_question";
    case AnswerFields::Form::SomeOfList: break;
    }
    return "multiple_answers_question";
}

void addQtiField(XmlTree& xml, const QString& label, const QString& entry) {
    xml.branch("qtimetadatafield", {}, [&] {
        xml.leaf("fieldlabel", {}, label);
        xml.leaf("fieldentry", {}, entry);
    });
}

void addQtiMaterial(XmlTree& xml, const QString& type, const QString& text) {
    xml.branch("material", {}, [&] { xml.leaf("mattext", {{"texttype", type}}, text); });
}

void addQtiResponse(XmlTree& xml, const QtiResponse& response, bool takesMany) {
    const QString cardinality = takesMany ? "Multiple" : "Single";
    xml.branch("response_lid", {{"ident", response.identifier()}, {"rcardinality", cardinality}}, [&] {
        if (!response.blank.isEmpty()) {
            addQtiMaterial(xml, "text/plain", response.blank);
        }
        xml.branch("render_choice", {}, [&] {
            for (std::size_t option = 0; option < response.options.size(); ++option) {
                xml.branch("response_label", {{"ident", response.label(option)}},
                           [&] { addQtiMaterial(xml, "text/plain", response.options[option].text); });
            }
        });
    });
}

void addIsChosen(XmlTree& xml, const QtiResponse& response, std::size_t option) {
    xml.leaf("varequal", {{"respident", response.identifier()}}, response.label(option));
}

/// Canvas knows a menu's right option only by its adding to the score.
void addShareForRightOptions(XmlTree& xml, const QtiResponse& response, double share) {
    for (std::size_t option = 0; option < response.options.size(); ++option) {
        if (response.options[option].isRight) {
            xml.branch("respcondition", {{"continue", "Yes"}}, [&] {
                xml.branch("conditionvar", {}, [&] { addIsChosen(xml, response, option); });
                xml.leaf("setvar", {{"varname", "SCORE"}, {"action", "Add"}}, QString::number(share, 'f', 4));
            });
        }
    }
}

void addExactlyTheRightOptions(XmlTree& xml, const QtiResponse& response) {
    for (std::size_t option = 0; option < response.options.size(); ++option) {
        if (response.options[option].isRight) {
            addIsChosen(xml, response, option);
        } else {
            xml.branch("not", {}, [&] { addIsChosen(xml, response, option); });
        }
    }
}

void addQtiScoring(XmlTree& xml, AnswerFields::Form form, const std::vector<QtiResponse>& responses) {
    xml.branch("outcomes", {}, [&] {
        xml.leaf("decvar", {{"varname", "SCORE"}, {"vartype", "Decimal"}, {"minvalue", "0"}, {"maxvalue", "100"}});
    });
    xml.branch("respcondition", {{"continue", "Yes"}}, [&] {
        xml.branch("conditionvar", {}, [&] { xml.leaf("other", {}); });
        xml.leaf("displayfeedback", {{"feedbacktype", "Response"}, {"linkrefid", "general_fb"}});
    });
    if (form == AnswerFields::Form::SomeOfList) {
        xml.branch("respcondition", {{"continue", "No"}}, [&] {
            xml.branch("conditionvar", {},
                       [&] { xml.branch("and", {}, [&] { addExactlyTheRightOptions(xml, responses.front()); }); });
            xml.leaf("setvar", {{"varname", "SCORE"}, {"action", "Set"}}, "100");
        });
        return;
    }
    for (const QtiResponse& response : responses) {
        addShareForRightOptions(xml, response, 100.0 / static_cast<double>(responses.size()));
    }
}

} // namespace

void addQtiItem(XmlTree& xml, const BankQuestion& question, const QString& identifier) {
    const AnswerFields answer = answerFieldsOf(question.closed);
    const std::vector<QtiResponse> responses = qtiResponsesOf(question, answer);
    xml.branch("item", {{"ident", identifier}, {"title", question.name}}, [&] {
        xml.branch("itemmetadata", {}, [&] {
            xml.branch("qtimetadata", {}, [&] {
                addQtiField(xml, "question_type", canvasTypeOf(answer.form));
                addQtiField(xml, "points_possible", "1");
            });
        });
        xml.branch("presentation", {}, [&] {
            addQtiMaterial(xml, "text/html", canvasTextOf(question, responses));
            for (const QtiResponse& response : responses) {
                addQtiResponse(xml, response, answer.form == AnswerFields::Form::SomeOfList);
            }
        });
        xml.branch("resprocessing", {}, [&] { addQtiScoring(xml, answer.form, responses); });
        xml.branch("itemfeedback", {{"ident", "general_fb"}}, [&] {
            xml.branch("flow_mat", {}, [&] { addQtiMaterial(xml, "text/html", feedbackHtmlOf(question)); });
        });
    });
}

} // namespace lightcone
