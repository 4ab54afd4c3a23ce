#pragma once

#include "window/asking/question_page.h"

namespace lightcone {

QuestionPage* makeRacesQuestion(AnswerTool& tool);
QuestionPage* makeRuleQuestion(AnswerTool& tool);
/// It takes each shape that the tool says was picked.
QuestionPage* makeShapesQuestion(AnswerTool& tool);
/// `addPage` returns the action that brings the page up, which then asks about the selected event.
void addLatenessQuestion(AnswerTool& tool, const std::function<QAction*(QuestionPage*)>& addPage);

} // namespace lightcone
