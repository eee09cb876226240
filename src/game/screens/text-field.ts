// Text field: what is being typed. The twin shows it as a real input.
// Takes a label, a limit and typed text; gives the text within that limit.
import { limitText } from '../../core/names';

export class TextField {
  value = '';

  constructor(
    readonly label: string,
    private readonly limit: number,
    initial = '',
    readonly placeholder = '',
  ) {
    this.set(initial);
  }

  set(typed: string): void {
    this.value = limitText(typed, this.limit);
  }
}
