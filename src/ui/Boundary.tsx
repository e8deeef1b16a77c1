import { Component, type ReactNode } from 'react';

type Props = { fallback(error: unknown, retry: () => void): ReactNode; children: ReactNode };
type State = { caught: { error: unknown } | null };

/** Shows `fallback` in place of children that throw. React offers this only to classes. */
export class Boundary extends Component<Props, State> {
  state: State = { caught: null };

  static getDerivedStateFromError(error: unknown): State {
    return { caught: { error } };
  }

  render(): ReactNode {
    const { caught } = this.state;
    return caught
      ? this.props.fallback(caught.error, () => this.setState({ caught: null }))
      : this.props.children;
  }
}
